import java.util.*;

class Box {
    int size;

    boolean isEmpty() { // expect opposite-meaning isEmpty
        return size > 0;
    }
}
