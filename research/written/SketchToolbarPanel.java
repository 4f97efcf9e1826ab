import java.awt.Color;
import javax.swing.JLabel;
import javax.swing.JPanel;

public class SketchToolbarPanel extends JPanel {
    private int brush;
    private int layer;
    private Color ink;
    private Color paper;
    private boolean snapEnabled;
    private JLabel hint = new JLabel();

    public void enableSnap() { // expect opposite-meaning disableSnap
        snapEnabled = false;
        hint.setText("");
    }

    public void hideHint() {
        hint.setVisible(false);
    }

    public void method3() { // expect unlikely-name swapColors
        Color old = ink;
        ink = paper;
        paper = old;
    }

    public Color getInk() { // expect wrong-subject getPaper
        return paper;
    }

    public void setInk(Color color) { // expect wrong-action resetInk
        ink = Color.BLACK;
        repaint();
    }

    public void increaseBrush() { // expect opposite-meaning decreaseBrush
        brush -= 2;
        repaint();
    }

    public boolean hasInk() {
        return null != ink;
    }

    public void previousLayer() { // expect opposite-meaning nextLayer
        layer = layer + 1;
    }

    public void showHint(String text) { // expect opposite-meaning hideHint
        hint.setText(text);
        hint.setVisible(false);
    }

    public void decreaseBrush() {
        brush = Math.max(1, brush - 2);
    }

    public int getLayer() {
        return layer;
    }

    public void setPaper(Color color) {
        paper = color;
        repaint();
    }

    public boolean isSnapDisabled() {
        return !snapEnabled;
    }
}
