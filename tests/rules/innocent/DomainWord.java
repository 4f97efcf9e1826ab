import java.util.*;

class Box extends Base {
    void setRbsp(byte[] rbsp) {
        store(rbsp);
    }

    Object getKeycloakRealm() {
        return load();
    }
}
