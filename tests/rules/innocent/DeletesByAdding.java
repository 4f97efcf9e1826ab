import java.util.*;

class Box extends Base {
    class DeletionLog {
        Set<Long> rows;
        void delete(long row) {
            rows.add(row);
        }
    }
}
