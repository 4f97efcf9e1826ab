import java.util.stream.IntStream;

public class SolidBodyMeasures {

    public static double sphereVolume(double r) { // false: action=inflateSphere subject=sphereSurface unrelated=pickColour
        return 4.0 / 3 * Math.PI * r * r * r;
    }

    public static double cubeSurface(double side) { // false: action=paintCube subject=cubeVolume unrelated=loginCount
        return 6 * side * side;
    }

    public static double cylinderVolume(double r, double h) { // false: action=rollCylinder subject=coneVolume unrelated=taxYear
        return Math.PI * r * r * h;
    }

    public static double slantHeight(double r, double h) { // false: action=tiltCone subject=baseArea unrelated=songLength
        return Math.hypot(r, h);
    }

    public static double boxDiagonal(double a, double b, double c) { // false: action=foldBox subject=boxWeight unrelated=zipCode
        return Math.sqrt(a * a + b * b + c * c);
    }

    public static int euler(int vertices, int edges, int faces) { // false: action=removeFace subject=edgeLength unrelated=parseId
        return vertices - edges + faces;
    }

    public static double cubicMetresToLitres(double m3) { // false: opposite=litresToCubicMetres action=pourLitres subject=cubicMetresToGallons unrelated=sortBoxes
        return m3 * 1000;
    }

    public static double inchesToCentimetres(double in) { // false: opposite=centimetresToInches action=roundInches subject=inchesToFeet unrelated=nameShape
        return in * 2.54;
    }

    public static boolean fitsInside(double[] inner, double[] outer) { // false: opposite=sticksOut action=putInside subject=weighsLess unrelated=isFragile
        return IntStream.range(0, 3).allMatch(i -> inner[i] <= outer[i]);
    }

    public static double density(double mass, double volume) { // false: action=compress subject=temperature unrelated=shelfCode
        return mass / volume;
    }

    public static int tinsOfPaint(double area, double perTin) { // false: action=mixPaint subject=rollsOfTape unrelated=doorNumber
        return (int) Math.ceil(area / perTin);
    }

    public static double radiusFromCircumference(double c) { // false: opposite=circumferenceFromRadius action=shrinkRadius subject=radiusFromArea unrelated=dueDate
        return c / (2 * Math.PI);
    }
}
