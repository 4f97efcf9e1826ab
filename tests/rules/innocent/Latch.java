import java.util.*;

class Box extends Base {
    CountDownLatch doneLatch;

    boolean isDone() {
        return doneLatch.getCount() == 0;
    }
}
