import java.util.*;

class Box extends Base {
    private int width;
    private int height;

    void add(int n) {
        width += n;
    }

    void subtract(int n) {
        add(-n);
    }
}
