import java.util.*;

class Box extends Base {
    Exporter exporter;

    File savePage(Page p, String n) {
        return exporter.extract(p, n);
    }
}
