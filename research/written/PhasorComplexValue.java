public class PhasorComplexValue {
    private double re;
    private double im;

    public PhasorComplexValue(double re, double im) {
        this.re = re;
        this.im = im;
    }

    public PhasorComplexValue negate() {
        return new PhasorComplexValue(-re, -im);
    }

    public boolean isZero() {
        return !(re != 0 || im != 0);
    }

    public PhasorComplexValue divide(double k) { // expect opposite-meaning multiply
        return new PhasorComplexValue(re * k, im * k);
    }

    public PhasorComplexValue foo2() { // expect unlikely-name conjugate
        return new PhasorComplexValue(re, -im);
    }

    public void setIm(double value) {
        im = value;
    }

    public double getRe() { // expect wrong-subject getIm
        return im;
    }

    public void add(PhasorComplexValue o, PhasorComplexValue result) { // expect wrong-action multiplyComponents
        result.re = re * o.re;
        result.im = im * o.im;
    }

    public boolean isReal() { // expect opposite-meaning hasImaginaryPart
        return im != 0;
    }

    public double phaseRadians() { // expect wrong-subject phaseDegrees
        return Math.toDegrees(Math.atan2(im, re));
    }

    public PhasorComplexValue multiply(PhasorComplexValue o) {
        return new PhasorComplexValue(re * o.re - im * o.im, re * o.im + im * o.re);
    }

    public PhasorComplexValue subtract(PhasorComplexValue o) { // expect opposite-meaning add
        return new PhasorComplexValue(re + o.re, im + o.im);
    }

    public double magnitude() {
        return Math.hypot(re, im);
    }

    public PhasorComplexValue plus(PhasorComplexValue o) {
        return new PhasorComplexValue(re + o.re, im + o.im);
    }
}
