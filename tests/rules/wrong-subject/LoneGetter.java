import java.util.*;

class Box {
    private int width;
    private int height;

    int getWidth() { // expect wrong-subject getWidth
        return height;
    }
}
