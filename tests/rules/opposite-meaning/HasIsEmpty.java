import java.util.*;

class Box {
    private List<Item> items;

    boolean hasItems() { // expect opposite-meaning hasItems
        return items.isEmpty();
    }
}
