public class SchoolGeometryFormulas {
    public double longerSide(double a, double b) { // expect opposite-meaning shorterSide
        return Math.min(a, b);
    }

    public long parseAngle(double angle) { // expect wrong-action roundAngle
        return Math.round(angle);
    }

    public double rectangleArea(double width, double height) { // expect wrong-subject rectanglePerimeter
        return 2 * (width + height);
    }

    public double diameter(double radius) {
        return radius * 2;
    }

    public double cubeVolume(double side) {
        return side * side * side;
    }

    public double circumference(double radius) {
        return 2 * Math.PI * radius;
    }

    public double triangleArea(double radius) { // expect wrong-subject circleArea
        return Math.PI * radius * radius;
    }

    public double multiplyLength(double length, int parts) { // expect wrong-action divideLength
        return length / parts;
    }

    public boolean isRightAngle(double degrees) {
        return degrees == 90;
    }

    public double radiansToDegrees(double degrees) { // expect opposite-meaning degreesToRadians
        return Math.toRadians(degrees);
    }

    public double midpoint(double a, double b) {
        return (a + b) / 2;
    }

    public boolean saveDocument(double width, double height) { // expect unlikely-name isSquare
        return width == height;
    }

    public double loadProfile(double a, double b) { // expect unlikely-name hypotenuse
        return Math.sqrt(a * a + b * b);
    }
}
