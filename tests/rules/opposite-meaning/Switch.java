import java.util.*;

class Box {
    private boolean enabled;

    void disable() { // expect opposite-meaning disable
        enabled = true;
    }
}
