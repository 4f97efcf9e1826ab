import java.util.*;

class Box {
    private List<Item> items;

    int sendEmail() { // expect wrong-action sendEmail
        return items.size();
    }
}
