import java.util.*;

class Box extends Base {
    private boolean enabled;

    void hasBorder(boolean border) {
        this.enabled = border;
    }
}
