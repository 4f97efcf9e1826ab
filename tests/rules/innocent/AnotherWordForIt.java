import java.util.*;

class Box extends Base {
    long cursor;
    long offset;

    long getOffset() {
        return cursor;
    }
}
