import java.util.*;

class Box extends Base {
    private List<Item> items;

    boolean isKnown(Item i) {
        return items.contains(i);
    }

    List<Boolean> isKnown(List<Item> all) {
        return test(all);
    }
}
