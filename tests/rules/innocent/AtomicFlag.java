import java.util.*;

class Box extends Base {
    AtomicBoolean disableCache;

    void enableCache() {
        disableCache.set(false);
    }
}
