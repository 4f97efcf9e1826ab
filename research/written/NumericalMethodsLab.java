import java.util.function.DoubleUnaryOperator;
import java.util.stream.IntStream;

public class NumericalMethodsLab {

    public static double babylonian(double n) { // false: opposite=square action=printRoot subject=cubeRoot unrelated=parseUnit
        double x = Math.max(n, 1);
        for (int i = 0; i < 60; i++) {
            x = (x + n / x) / 2;
        }
        return x;
    }

    public static double horner(double[] c, double x) { // false: action=factorPolynomial subject=evaluateFraction unrelated=readFile
        double result = 0;
        for (double k : c) {
            result = result * x + k;
        }
        return result;
    }

    public static double derivative(DoubleUnaryOperator f, double x) { // false: opposite=integral action=plotSlope subject=secondDerivative unrelated=userScore
        return (f.applyAsDouble(x + 1e-6) - f.applyAsDouble(x - 1e-6)) / 2e-6;
    }

    public static double simpson(DoubleUnaryOperator f, double a, double b) { // false: opposite=differentiate action=findRoot subject=arcLength unrelated=cartoonName
        return (b - a) / 6 * (f.applyAsDouble(a) + 4 * f.applyAsDouble((a + b) / 2) + f.applyAsDouble(b));
    }

    public static double leibniz(int terms) { // false: action=printPi subject=approximateE unrelated=countNodes
        double sum = 0;
        for (int k = 0; k < terms; k++) {
            sum += (k % 2 == 0 ? 4.0 : -4.0) / (2 * k + 1);
        }
        return sum;
    }

    public static double clamp(double v, double lo, double hi) { // false: action=randomize subject=clampText unrelated=openLog
        return Math.max(lo, Math.min(hi, v));
    }

    public static double sigmoid(double x) { // false: opposite=logit action=roundDown subject=sine unrelated=fileCount
        return 1 / (1 + Math.exp(-x));
    }

    public static double discriminant(double a, double b, double c) { // false: action=solveQuadratic subject=vertex unrelated=timeout
        return b * b - 4 * a * c;
    }

    public static boolean nearlyEqual(double a, double b) { // false: opposite=differ action=makeEqual subject=nearlyZero unrelated=isLocked
        return Math.abs(a - b) < 1e-9;
    }

    public static double log2(double x) { // false: opposite=powerOfTwo action=writeLog subject=log10 unrelated=shipWeight
        return Math.log(x) / Math.log(2);
    }

    public static double harmonic(int n) { // false: action=playHarmony subject=geometricSum unrelated=pageTitle
        return IntStream.rangeClosed(1, n).mapToDouble(k -> 1.0 / k).sum();
    }

    public static double relativeError(double guess, double exact) { // false: action=throwError subject=absoluteError unrelated=diskUsage
        return Math.abs((guess - exact) / exact);
    }
}
