import java.util.*;

class Box extends Base {
    private int width;
    private int height;

    void getBounds(Rect out) {
        out.set(0, 0, width, height);
    }
}
