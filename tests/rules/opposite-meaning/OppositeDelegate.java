import java.util.*;

class Box {
    Lock guard;

    void lock() { // expect opposite-meaning lock
        guard.unlock();
    }
}
