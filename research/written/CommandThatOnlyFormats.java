import java.util.*;

class Box {
    String publishReport(String line) { // expect wrong-action publishReport
        return line.replace("a", "b").trim();
    }
}
