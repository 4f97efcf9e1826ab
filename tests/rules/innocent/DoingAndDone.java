import java.util.*;

class Box extends Base {
    boolean isLoading() {
        return !store.isLoad();
    }
}
