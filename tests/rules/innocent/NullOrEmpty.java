import java.util.*;

class Box extends Base {
    String label;

    boolean hasLabel() {
        return !Strings.isNullOrEmpty(label);
    }
}
