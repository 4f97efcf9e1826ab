import java.util.*;

class Box extends Base {
    void doSomething() {
        System.out.println("hello");
    }
}
