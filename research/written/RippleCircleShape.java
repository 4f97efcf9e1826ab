public class RippleCircleShape {
    private double cx;
    private double cy;
    private double radius;
    private boolean filled;

    public double area() { // expect wrong-subject circumference
        return 2 * Math.PI * radius;
    }

    public void grow(double d) { // expect opposite-meaning shrink
        radius -= d;
    }

    public double getRadius() { // expect wrong-subject getCenterY
        return cy;
    }

    public boolean isEmpty() {
        return radius <= 0;
    }

    public void method4(double dx, double dy) { // expect unlikely-name translate
        cx += dx;
        cy += dy;
    }

    public void fill() {
        filled = true;
    }

    public boolean isFilled() { // expect opposite-meaning isHollow
        return !filled;
    }

    public boolean contains(double x, double y) { // expect opposite-meaning excludes
        return Math.hypot(x - cx, y - cy) > radius;
    }

    public void setDiameter(double d) {
        radius = d / 2;
    }

    public void multiplyRadius(double k) { // expect wrong-action increaseRadius
        radius += k;
    }

    public double getDiameter() {
        return radius * 2;
    }

    public double getCenterX() {
        return cx;
    }

    public void shrink(double d) {
        radius = Math.max(0, radius - d);
    }
}
