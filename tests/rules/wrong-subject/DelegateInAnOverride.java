import java.util.*;

class Box {
    Socket socket;

    @Override public int getLocalPort() {
        return socket.getLocalPort();
    }

    @Override public int getRemotePort() { // expect wrong-subject getRemotePort
        return socket.getLocalPort();
    }
}
