import java.util.*;

class Box {
    private int width;
    private int height;

    void setWidth(int w) { // expect wrong-subject setWidth
        this.width = width;
    }
}
