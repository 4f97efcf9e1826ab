import java.util.*;

class Box extends Base {
    private int width;
    private int height;

    @BeforeEach void getWidth() {
        width = 1;
    }
}
