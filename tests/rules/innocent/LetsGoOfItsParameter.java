import java.util.*;

class Box extends Base {
    Item item;

    void unbindItem(Item item) {
        this.item = null;
    }
}
