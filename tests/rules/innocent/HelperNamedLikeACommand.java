import java.util.*;

class Box extends Base {
    String sendTitle(String title) {
        return title.strip().toUpperCase();
    }
}
