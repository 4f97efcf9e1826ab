import java.util.*;

class Box extends Base {
    int bsize;

    int getBufferSize() {
        return bsize;
    }
}
