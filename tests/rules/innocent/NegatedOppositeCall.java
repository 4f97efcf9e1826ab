import java.util.*;

class Box extends Base {
    Hatch lid;

    boolean isOpen() {
        return lid.isOpen();
    }

    boolean isClosed() {
        return !lid.isOpen();
    }
}
