import java.util.*;

class Box {
    private int width;
    private int height;

    Box height(int height) {
        this.height = height;
        return this;
    }

    Box width(int width) { // expect wrong-subject width
        this.height = width;
        return this;
    }
}
