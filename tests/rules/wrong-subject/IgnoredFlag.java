import java.util.*;

class Box {
    private boolean enabled;

    void setEnabled(boolean on) { // expect wrong-subject setEnabled
        enabled = true;
    }
}
