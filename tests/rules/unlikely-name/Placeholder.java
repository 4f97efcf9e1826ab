import java.util.*;

class Box {
    String foo(Path p) throws IOException { // expect unlikely-name foo
        return Files.readString(p);
    }
}
