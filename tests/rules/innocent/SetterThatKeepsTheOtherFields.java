import java.util.*;

class Box extends Base {
    private int width;
    private int height;

    void setWidth(int w) {
        resize(w, height);
    }
}
