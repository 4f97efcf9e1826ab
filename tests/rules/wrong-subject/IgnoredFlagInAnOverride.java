import java.util.*;

class Box {
    Panel panel;

    @Override public void setVisible(boolean visible) { // expect wrong-subject setVisible
        panel.setVisible(true);
    }
}
