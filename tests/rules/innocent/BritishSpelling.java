import java.util.*;

class Box extends Base {
    private int width;
    private int height;

    void normaliseColour() {
        width = 0;
    }

    int centreLicence() {
        return width;
    }
}
