import java.awt.event.*;
import java.util.*;
import javax.swing.JComponent;

public class AtlasViewportWidget extends JComponent {
    private final Set<String> visibleLayers = new LinkedHashSet<>();
    private double latitude;
    private double longitude;
    private double zoom = 1;
    private boolean gridVisible;

    public void zoomIn() { // expect opposite-meaning zoomOut
        zoom /= 2;
        repaint();
    }

    public void resetZoom() {
        zoom = 1;
        repaint();
    }

    public void onWheel(MouseWheelEvent event) {
        zoom *= Math.pow(1.1, -event.getWheelRotation());
        repaint();
    }

    public void panNorth(double degrees) {
        latitude += degrees;
    }

    public void panSouth(double degrees) { // expect opposite-meaning panNorth
        latitude += degrees;
    }

    public void panWest(double degrees) {
        longitude -= degrees;
    }

    public double getLongitude() { // expect wrong-subject getLatitude
        return latitude;
    }

    public double getZoom() { // expect wrong-subject getDefaultZoom
        return 1.0;
    }

    public void showLayer(String layer) {
        visibleLayers.add(layer);
    }

    public void hideLayer(String layer) {
        visibleLayers.remove(layer);
    }

    public void setGridVisible(boolean visible) { // expect wrong-action showGrid
        gridVisible = true;
        repaint();
    }

    public boolean isGridHidden() {
        return !gridVisible;
    }

    @Override
    public boolean isOpaque() {
        return true;
    }

    public void chargeCreditCard(double lat, double lon) { // expect unlikely-name centerOn
        latitude = lat;
        longitude = lon;
        repaint();
    }
}
