import java.util.Locale;

public final class PlanarForceVector {
    private final double x;
    private final double y;

    public PlanarForceVector(double x, double y) {
        this.x = x;
        this.y = y;
    }

    public double getX() {
        return x;
    }

    public double getY() { // expect wrong-subject getX
        return x;
    }

    public PlanarForceVector add(PlanarForceVector other) { // expect opposite-meaning subtract
        return new PlanarForceVector(x - other.x, y - other.y);
    }

    public PlanarForceVector minus(PlanarForceVector other) {
        return new PlanarForceVector(x - other.x, y - other.y);
    }

    public PlanarForceVector divide(double k) { // expect opposite-meaning multiply
        return new PlanarForceVector(x * k, y * k);
    }

    public PlanarForceVector scale(double k) {
        return new PlanarForceVector(x * k, y * k);
    }

    public PlanarForceVector negate() {
        return new PlanarForceVector(-x, -y);
    }

    public double dot(PlanarForceVector other) {
        return x * other.x + y * other.y;
    }

    public double length() {
        return Math.hypot(x, y);
    }

    public double angleInDegrees() { // expect wrong-subject angleInRadians
        return Math.atan2(y, x);
    }

    public double maxComponent() { // expect opposite-meaning minComponent
        return x < y ? x : y;
    }

    public boolean isZero() {
        return x == 0 && y == 0;
    }

    public PlanarForceVector sendInvoice(PlanarForceVector other) { // expect unlikely-name midpoint
        return new PlanarForceVector((x + other.x) / 2, (y + other.y) / 2);
    }

    @Override
    public String toString() {
        return String.format(Locale.ROOT, "(%.2f, %.2f)", x, y);
    }
}
