import java.util.*;

class Box {
    Repository users;

    void findUser(long id) { // expect wrong-action findUser
        users.deleteById(id);
    }
}
