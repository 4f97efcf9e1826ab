import java.util.*;

class Box extends Base {
    private List<Item> items;

    @Override public void onRecieve(Item item) {
        items.add(item);
    }
}
