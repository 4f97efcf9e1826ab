import java.util.*;

class Box extends Base {
    int getDepth() {
        return depth;
    }

    void setDepth(int d) {
        this.depth = d;
    }
}
