import java.util.*;

class Box extends Base {
    private int width;
    private int height;

    int getArea() {
        return width * height;
    }
}
