import java.util.*;

class Box extends Base {
    @Override public void setVisible(boolean visible) {
        super.setVisible(true);
    }
}
