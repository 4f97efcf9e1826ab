import javax.swing.JButton;
import javax.swing.JPanel;

public class AtlasViewerPanel extends JPanel {
    private double zoom = 1.0;
    private int page;
    private boolean gridVisible;
    private String title;
    private String author;
    private JButton printButton = new JButton("Print");

    public void zoomIn() { // expect opposite-meaning zoomOut
        zoom /= 1.25;
        repaint();
    }

    public void enablePrinting() { // expect opposite-meaning disablePrinting
        printButton.setEnabled(false);
    }

    public void previousPage() {
        page = Math.max(0, page - 1);
    }

    public boolean isFirstPage() {
        return page == 0;
    }

    public void showGrid() { // expect opposite-meaning hideGrid
        gridVisible = false;
        repaint();
    }

    public void setTitle(String text) {
        title = text;
        repaint();
    }

    public void nextPage() { // expect opposite-meaning previousPage
        page--;
        repaint();
    }

    public void hideGrid() {
        gridVisible = false;
        repaint();
    }

    public String getTitle() { // expect wrong-subject getAuthor
        return author;
    }

    public boolean isGridHidden() {
        return !gridVisible;
    }

    public double getZoomPercent() {
        return zoom * 100;
    }

    public boolean hasTitle() { // expect opposite-meaning isUntitled
        return title == null;
    }

    public void process2() { // expect unlikely-name resetZoom
        zoom = 1.0;
        repaint();
    }
}
