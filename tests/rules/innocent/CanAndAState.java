import java.util.*;

class Box extends Base {
    boolean canOpen(Door state) {
        return state != Door.OPENED;
    }
}
