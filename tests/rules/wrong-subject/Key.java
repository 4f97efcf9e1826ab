import java.util.*;

class Box {
    static final String HOST = "h", USER = "u";

    String getHost() {
        return read(HOST);
    }

    String getUser() { // expect wrong-subject getUser
        return read(HOST);
    }
}
