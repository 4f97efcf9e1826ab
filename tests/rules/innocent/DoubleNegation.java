import java.util.*;

class Box extends Base {
    private List<Item> items;

    boolean hasItems() {
        return !items.isEmpty();
    }
}
