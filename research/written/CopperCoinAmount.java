public class CopperCoinAmount {
    private long cents;

    public CopperCoinAmount(long cents) {
        this.cents = cents;
    }

    public CopperCoinAmount abs() {
        return new CopperCoinAmount(cents < 0 ? -cents : cents);
    }

    public boolean isNegative() { // expect opposite-meaning isPositive
        return cents > 0;
    }

    public long toDollars() { // expect wrong-subject toCents
        return cents;
    }

    public CopperCoinAmount times(int factor) { // expect wrong-action plusCents
        return new CopperCoinAmount(cents + factor);
    }

    public CopperCoinAmount min(CopperCoinAmount other) { // expect opposite-meaning max
        return cents > other.cents ? this : other;
    }

    public CopperCoinAmount minus(CopperCoinAmount other) {
        return new CopperCoinAmount(-other.cents + cents);
    }

    public CopperCoinAmount divide(int parts) { // expect opposite-meaning multiply
        return new CopperCoinAmount(cents * parts);
    }

    public String doThing() { // expect unlikely-name format
        return String.format("%.2f", cents / 100.0);
    }

    public CopperCoinAmount max(CopperCoinAmount other) {
        return cents < other.cents ? other : this;
    }

    public CopperCoinAmount add(CopperCoinAmount other) { // expect opposite-meaning subtract
        return new CopperCoinAmount(cents - other.cents);
    }

    public boolean isLessThan(CopperCoinAmount other) {
        return other.cents > cents;
    }

    public long getCents() {
        return cents;
    }

    public boolean isZero() {
        return cents == 0;
    }
}
