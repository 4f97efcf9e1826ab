import java.util.*;

class Box extends Base {
    Instant departure;

    boolean departsBefore(Instant t) {
        return t.isAfter(departure);
    }
}
