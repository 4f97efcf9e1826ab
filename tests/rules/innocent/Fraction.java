import java.util.*;

class Box extends Base {
    private int width;
    private int height;

    Box divide(int n) {
        return new Box(width, height * n);
    }
}
