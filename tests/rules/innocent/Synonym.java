import java.util.*;

class Box extends Base {
    private List<Item> items;

    int getCount() {
        return items.size();
    }
}
