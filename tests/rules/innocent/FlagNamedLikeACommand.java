import java.util.*;

class Box extends Base {
    private boolean enabled;

    boolean sendReceipts() {
        return enabled;
    }
}
