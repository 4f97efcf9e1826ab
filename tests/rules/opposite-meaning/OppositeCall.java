import java.util.*;

class Box {
    private List<Item> items;

    void removeItem(Item item) { // expect opposite-meaning removeItem
        items.add(item);
    }
}
