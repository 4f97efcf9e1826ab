import java.util.*;

class Box extends Base {
    void enableGrid() {
        if (button == null) {
            grid = false;
        } else {
            grid = button.on();
        }
    }
}
