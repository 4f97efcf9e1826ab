import java.util.*;

class Box extends Base {
    String root;
    String tail;

    boolean isRootTail() {
        return root != null && Text.isEmpty(tail);
    }
}
