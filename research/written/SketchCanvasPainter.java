import java.awt.Color;
import java.awt.Graphics;
import java.awt.Point;
import java.awt.Rectangle;
import java.awt.event.MouseEvent;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import javax.swing.JButton;

public class SketchCanvasPainter {

    private final List<Point> points = new ArrayList<>();
    private Color ink = Color.BLACK;
    private int brush = 4;

    public void onMouseDragged(MouseEvent e) { // false: action=erasePoint subject=onKeyPressed unrelated=saveSettings
        points.add(e.getPoint());
    }

    public void drawGrid(Graphics g, int size) { // false: opposite=eraseGrid action=measureGrid subject=drawCircle unrelated=loadPalette
        for (int i = 0; i <= size; i += 20) {
            g.drawLine(i, 0, i, size);
            g.drawLine(0, i, size, i);
        }
    }

    public void render(Graphics g) { // false: action=deleteDots subject=renderText unrelated=emailSketch
        g.setColor(ink);
        for (Point p : points) {
            g.fillOval(p.x, p.y, brush, brush);
        }
    }

    public void wipe() { // false: action=duplicateSketch subject=wipeDisk unrelated=pickFont
        points.clear();
    }

    public void thicken() { // false: opposite=thin action=hideBrush subject=enlargeCanvas unrelated=printPage
        brush = Math.min(40, brush + 2);
    }

    public void darkenInk() { // false: opposite=lightenInk action=sampleInk subject=darkenBackground unrelated=openHelp
        ink = ink.darker();
    }

    public void pan(int dx, int dy) { // false: action=zoom subject=moveWindow unrelated=countColors
        points.forEach(p -> p.translate(dx, dy));
    }

    public Point nearestPoint(Point to) { // false: opposite=farthestPoint action=removeNearestPoint subject=nearestColor unrelated=brushName
        return Collections.min(points, Comparator.comparingDouble(p -> p.distance(to)));
    }

    public void erase(Rectangle area) { // false: opposite=drawInArea action=selectArea subject=eraseText unrelated=playClick
        points.removeIf(area::contains);
    }

    public Rectangle bounds() { // false: action=cropToBounds subject=centroid unrelated=zoomLevel
        Rectangle box = new Rectangle(points.get(0));
        points.forEach(box::add);
        return box;
    }

    public JButton createClearButton() { // false: opposite=disposeClearButton action=clickClearButton subject=createSlider unrelated=readPixels
        JButton button = new JButton("Clear");
        button.addActionListener(e -> wipe());
        return button;
    }

    public String inkAsHex() { // false: opposite=inkFromHex action=mixInk subject=brushAsHex unrelated=layerCount
        return String.format("#%06X", ink.getRGB() & 0xFFFFFF);
    }
}
