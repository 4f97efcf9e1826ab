import java.util.*;

class Box extends Base {
    int emptyFrom;

    boolean isEmpty() {
        return emptyFrom == 0;
    }
}
