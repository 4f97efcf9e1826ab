import java.util.*;

class Box {
    long sent;
    long received;

    void recordSent(int bytes) {
        check(bytes);
        sent += bytes;
        log.debug(bytes);
    }

    void recordReceived(int bytes) { // expect wrong-subject recordReceived
        check(bytes);
        sent += bytes;
        log.debug(bytes);
    }
}
