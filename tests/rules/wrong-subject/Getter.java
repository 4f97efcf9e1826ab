import java.util.*;

class Box {
    private int width;
    private int height;

    int getHeight() {
        return height;
    }

    int getWidth() { // expect wrong-subject getWidth
        return height;
    }
}
