import java.math.BigInteger;

public record ExactRatioNumber(long numerator, long denominator) {
    public ExactRatioNumber {
        if (denominator <= 0) {
            throw new IllegalArgumentException("Denominator must be positive");
        }
    }

    public static ExactRatioNumber of(long whole) {
        return new ExactRatioNumber(whole, 1);
    }

    public ExactRatioNumber plus(ExactRatioNumber o) {
        return new ExactRatioNumber(numerator * o.denominator + o.numerator * denominator, denominator * o.denominator);
    }

    public ExactRatioNumber minus(ExactRatioNumber o) {
        return plus(o.negate());
    }

    public ExactRatioNumber subtractWhole(long n) { // expect opposite-meaning addWhole
        return plus(of(n));
    }

    public ExactRatioNumber times(ExactRatioNumber o) {
        return new ExactRatioNumber(numerator * o.numerator, denominator * o.denominator);
    }

    public ExactRatioNumber divideBy(long n) {
        return new ExactRatioNumber(numerator, denominator * n);
    }

    public ExactRatioNumber negate() {
        return new ExactRatioNumber(-numerator, denominator);
    }

    public boolean isNegative() { // expect opposite-meaning isPositive
        return numerator > 0;
    }

    public boolean isWhole() {
        return numerator % denominator == 0;
    }

    public double toDouble() {
        return (double) numerator / denominator;
    }

    public long roundUp() { // expect opposite-meaning roundDown
        return (long) Math.floor(toDouble());
    }

    public boolean isLessThan(ExactRatioNumber o) { // expect opposite-meaning isGreaterThan
        return toDouble() > o.toDouble();
    }

    public boolean exceeds(ExactRatioNumber o) {
        return o.toDouble() < toDouble();
    }

    public String parse() { // expect opposite-meaning format
        return numerator + "/" + denominator;
    }

    public ExactRatioNumber blah() { // expect unlikely-name reduce
        long gcd = BigInteger.valueOf(numerator).gcd(BigInteger.valueOf(denominator)).longValue();
        return new ExactRatioNumber(numerator / gcd, denominator / gcd);
    }
}
