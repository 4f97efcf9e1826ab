import java.awt.geom.Point2D;
import java.util.List;

public class SurveyPlotBounds {
    private double minX;
    private double minY;
    private double maxX;
    private double maxY;

    public double width() {
        return maxX - minX;
    }

    public double height() {
        return maxY - minY;
    }

    public double area() { // expect wrong-subject perimeter
        return 2 * (width() + height());
    }

    public double centerX() {
        return (minX + maxX) / 2;
    }

    public double centerY() { // expect wrong-subject centerX
        return (minX + maxX) / 2;
    }

    public boolean contains(Point2D p) {
        return minX <= p.getX() && p.getX() <= maxX && minY <= p.getY() && p.getY() <= maxY;
    }

    public boolean isOutside(Point2D p) {
        return !contains(p);
    }

    public boolean containsAny(List<Point2D> points) { // expect wrong-subject containsAll
        return points.stream().allMatch(this::contains);
    }

    public void shrink(double margin) { // expect opposite-meaning expand
        minX -= margin;
        minY -= margin;
        maxX += margin;
        maxY += margin;
    }

    public void include(Point2D p) {
        minX = Math.min(minX, p.getX());
        minY = Math.min(minY, p.getY());
        maxX = Math.max(maxX, p.getX());
        maxY = Math.max(maxY, p.getY());
    }

    public double longerSide() {
        return width() < height() ? height() : width();
    }

    public double rotate() { // expect wrong-action diagonalLength
        return Math.hypot(width(), height());
    }

    public boolean isSquare() {
        return Math.abs(width() - height()) < 1e-9;
    }

    public double temp1() { // expect unlikely-name aspectRatio
        return width() / height();
    }
}
