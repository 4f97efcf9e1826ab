public class RecipePortionFraction {
    private int num;
    private int den;

    public RecipePortionFraction(int num, int den) {
        this.num = num;
        this.den = den;
    }

    public boolean isWhole() { // expect opposite-meaning isFractional
        return num % den != 0;
    }

    public double toDouble() {
        return (double) num / den;
    }

    public boolean isZero() {
        return num == 0;
    }

    public RecipePortionFraction multiply(RecipePortionFraction o) { // expect opposite-meaning divide
        return new RecipePortionFraction(num * o.den, den * o.num);
    }

    public RecipePortionFraction divideBy(int k) {
        return new RecipePortionFraction(num, den * k);
    }

    public RecipePortionFraction times(int k) {
        return new RecipePortionFraction(num * k, den);
    }

    public RecipePortionFraction increment() { // expect opposite-meaning decrement
        return new RecipePortionFraction(num - den, den);
    }

    public boolean isGreaterThan(RecipePortionFraction o) { // expect opposite-meaning isLessThan
        return (double) num / den < (double) o.num / o.den;
    }

    public int getNumerator() { // expect wrong-subject getDenominator
        return den;
    }

    public RecipePortionFraction halve() {
        return new RecipePortionFraction(num, den * 2);
    }

    public RecipePortionFraction plus(RecipePortionFraction o) { // expect opposite-meaning minus
        return new RecipePortionFraction(num * o.den - o.num * den, den * o.den);
    }

    public int getDenominator() {
        return den;
    }

    public RecipePortionFraction bar() { // expect unlikely-name reciprocal
        return new RecipePortionFraction(den, num);
    }
}
