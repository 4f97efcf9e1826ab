import java.util.*;

class Box extends Base {
    private int width;
    private int height;

    Box withWidth(int w) {
        return new Box(w, height);
    }

    Box withHeight(int h) {
        return new Box(width, h);
    }
}
