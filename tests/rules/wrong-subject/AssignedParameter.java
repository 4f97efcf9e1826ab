import java.util.*;

class Box {
    private int width;
    private int height;

    void setWidth(int width) { // expect wrong-subject setWidth
        width = width;
    }
}
