import java.util.*;

class Box {
    private boolean enabled;

    boolean isDisabled() { // expect opposite-meaning isDisabled
        return enabled;
    }
}
