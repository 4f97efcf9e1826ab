import java.util.*;

class Box extends Base {
    private List<Item> items;

    boolean isVisible() {
        return items.stream().noneMatch(Item::isHidden);
    }
}
