import java.util.*;

class Box {
    static int sHost;
    static int sPort;

    static void setHost(int v) {
        sHost = v;
    }

    static void setPort(int v) { // expect wrong-subject setPort
        sHost = v;
    }
}
