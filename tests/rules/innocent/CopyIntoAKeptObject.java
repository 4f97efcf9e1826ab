import java.util.*;

class Box extends Base {
    Item spare;
    Item item;

    void setItem(Item item) {
        spare.copy(item);
        this.item = spare;
    }
}
