import java.util.*;

class Box {
    private int width;
    private int height;

    void getWidth(int width) { // expect wrong-action getWidth
        this.width = width;
    }
}
