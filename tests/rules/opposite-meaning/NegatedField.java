import java.util.*;

class Box {
    private boolean enabled;

    boolean isEnabled() { // expect opposite-meaning isEnabled
        return !enabled;
    }
}
