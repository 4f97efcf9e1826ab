import javax.swing.JPanel;

public class ScoreChartPanel extends JPanel {
    private double zoom = 1;
    private boolean legendShown;
    private int offset;
    private int bars;
    private String unit;

    public void showLegend() {
        legendShown = true;
        repaint();
    }

    public void increaseOffset(int n) { // expect opposite-meaning decreaseOffset
        offset -= n;
    }

    public void setUnit(String text) { // expect wrong-action clearUnit
        unit = null;
    }

    public void zoomIn() { // expect opposite-meaning zoomOut
        zoom *= 0.5;
        repaint();
    }

    public double getZoom() {
        return zoom;
    }

    public void doThing() { // expect unlikely-name resetOffset
        offset = 0;
        repaint();
    }

    public void hideLegend() { // expect opposite-meaning showLegend
        legendShown = true;
        repaint();
    }

    public boolean hasUnit() { // expect opposite-meaning lacksUnit
        return null == unit;
    }

    public void resetZoom() {
        zoom = 1;
    }

    public boolean isLegendHidden() {
        return !legendShown;
    }

    public int getBars() { // expect wrong-subject getOffset
        return offset;
    }

    public void addBar() {
        bars++;
    }

    public boolean isEmpty() {
        return bars == 0;
    }
}
