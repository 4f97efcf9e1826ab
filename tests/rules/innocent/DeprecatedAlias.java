import java.util.*;

class Box extends Base {
    private int width;
    private int height;

    int getWidth() {
        return width;
    }

    @Deprecated int getSpan() {
        return width;
    }
}
