import java.util.*;

class Box extends Base {
    Set<Integer> skippedPages;

    void removePage(int page) {
        skippedPages.add(page);
    }
}
