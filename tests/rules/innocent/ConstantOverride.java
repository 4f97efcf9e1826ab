import java.util.*;

class Box extends Base {
    private int width;
    private int height;

    @Override public int getWidth() {
        return 0;
    }
}
