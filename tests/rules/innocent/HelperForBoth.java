import java.util.*;

class Box extends Base {
    private int width;
    private int height;

    Object loadWidth() {
        return loadWidthOrHeight();
    }

    Object loadHeight() {
        return loadWidthOrHeight();
    }
}
