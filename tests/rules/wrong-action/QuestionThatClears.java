import java.util.*;

class Box {
    private List<Item> items;

    void hasItems() { // expect wrong-action hasItems
        items.clear();
    }
}
