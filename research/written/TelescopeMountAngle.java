public class TelescopeMountAngle {
    private double radians;

    public TelescopeMountAngle(double radians) {
        this.radians = radians;
    }

    public TelescopeMountAngle bisect() {
        return new TelescopeMountAngle(radians / 2);
    }

    public TelescopeMountAngle dividedBy(int n) { // expect wrong-action plus
        return new TelescopeMountAngle(radians + n);
    }

    public TelescopeMountAngle plus(TelescopeMountAngle o) { // expect opposite-meaning minus
        return new TelescopeMountAngle(radians - o.radians);
    }

    public double getRadians() {
        return radians;
    }

    public boolean isNegative() {
        return 0 > radians;
    }

    public double sine() { // expect wrong-subject cosine
        return Math.cos(radians);
    }

    public boolean isAcute() { // expect opposite-meaning isObtuse
        return radians > Math.PI / 2;
    }

    public void setDegrees(double d) {
        radians = d * Math.PI / 180;
    }

    public double foo3() { // expect unlikely-name tangent
        return Math.tan(radians);
    }

    public TelescopeMountAngle minus(TelescopeMountAngle o) {
        return new TelescopeMountAngle(radians - o.radians);
    }

    public double toDegrees() { // expect wrong-subject toRadians
        return radians;
    }

    public void decrease(double d) { // expect opposite-meaning increase
        radians += d;
    }

    public TelescopeMountAngle supplement() {
        return new TelescopeMountAngle(Math.PI - radians);
    }
}
