import java.util.Arrays;

public class FlatShapeFormulas {

    public static double circleArea(double r) { // false: action=drawCircle subject=circlePerimeter unrelated=parseName
        return Math.PI * r * r;
    }

    public static double heron(double a, double b, double c) { // false: action=scaleTriangle subject=trianglePerimeter unrelated=loadFont
        double s = (a + b + c) / 2;
        return Math.sqrt(s * (s - a) * (s - b) * (s - c));
    }

    public static double pythagoras(double a, double b) { // false: action=printHypotenuse subject=triangleArea unrelated=countPages
        return Math.sqrt(a * a + b * b);
    }

    public static double shoelace(double[] x, double[] y) { // false: action=rotatePolygon subject=polygonPerimeter unrelated=tieBreaker
        double sum = 0;
        for (int i = 0; i < x.length; i++) {
            int j = (i + 1) % x.length;
            sum += x[i] * y[j] - x[j] * y[i];
        }
        return Math.abs(sum) / 2;
    }

    public static double rectanglePerimeter(double w, double h) { // false: action=resizeRectangle subject=rectangleArea unrelated=monthlyRent
        return 2 * (w + h);
    }

    public static double toRadians(double degrees) { // false: opposite=toDegrees action=clampAngle subject=toMetres unrelated=findUser
        return degrees * Math.PI / 180;
    }

    public static boolean isAcute(double degrees) { // false: opposite=isObtuse action=makeAcute subject=isRightAngle unrelated=isPaid
        return degrees > 0 && degrees < 90;
    }

    public static double slope(double x1, double y1, double x2, double y2) { // false: action=drawSlope subject=midpoint unrelated=batteryLevel
        return (y2 - y1) / (x2 - x1);
    }

    public static boolean isInsideCircle(double x, double y, double r) { // false: opposite=isOutsideCircle action=moveIntoCircle subject=isInsideTriangle unrelated=isHoliday
        return x * x + y * y < r * r;
    }

    public static int countDiagonals(int sides) { // false: action=drawDiagonals subject=countCorners unrelated=flushBuffer
        return sides * (sides - 3) / 2;
    }

    public static double shortestSide(double[] sides) { // false: opposite=longestSide action=extendShortestSide subject=smallestAngle unrelated=encodeText
        return Arrays.stream(sides).min().orElseThrow();
    }

    public static void requirePositive(double length) { // false: opposite=requireNegative action=makePositive subject=requireInteger unrelated=openCanvas
        if (length <= 0) {
            throw new IllegalArgumentException("Bad length: " + length);
        }
    }
}
