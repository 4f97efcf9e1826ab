public class PlanarDriftVector {
    private double x;
    private double y;

    public PlanarDriftVector(double x, double y) {
        this.x = x;
        this.y = y;
    }

    public PlanarDriftVector plus(PlanarDriftVector o) { // expect opposite-meaning minus
        return new PlanarDriftVector(x - o.x, y - o.y);
    }

    public double getX() {
        return x;
    }

    public PlanarDriftVector multiply(double k) { // expect opposite-meaning divide
        return new PlanarDriftVector(x / k, y / k);
    }

    public PlanarDriftVector half() {
        return new PlanarDriftVector(x * 0.5, y * 0.5);
    }

    public double foo(PlanarDriftVector o) { // expect unlikely-name dot
        return x * o.x + y * o.y;
    }

    public double getAngleDegrees() { // expect wrong-subject getAngleRadians
        return Math.atan2(y, x);
    }

    public double length() {
        return Math.hypot(x, y);
    }

    public PlanarDriftVector negate() {
        return new PlanarDriftVector(-x, -y);
    }

    public boolean isZero() { // expect opposite-meaning isNonZero
        return x != 0 || y != 0;
    }

    public PlanarDriftVector minus(PlanarDriftVector o) {
        return new PlanarDriftVector(x - o.x, y - o.y);
    }

    public double maxComponent() { // expect opposite-meaning minComponent
        return Math.min(x, y);
    }

    public double getY() {
        return y;
    }

    public void subtract(PlanarDriftVector o, PlanarDriftVector out) { // expect opposite-meaning add
        out.x = x + o.x;
        out.y = y + o.y;
    }
}
