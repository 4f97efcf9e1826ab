import java.util.*;

class Box {
    int add(int a, int b) { // expect opposite-meaning add
        return a - b;
    }
}
