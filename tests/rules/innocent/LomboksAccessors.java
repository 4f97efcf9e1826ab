import java.util.*;

class Box extends Base {
    private int width;
    private int height;
    @Getter @Setter int depth;

    int getVolume() {
        return getDepth() * getWidth();
    }
}
