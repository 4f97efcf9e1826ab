public class TidalDepthInterval {
    private double low;
    private double high;

    public TidalDepthInterval(double low, double high) {
        this.low = low;
        this.high = high;
    }

    public TidalDepthInterval dividedBy(double k) { // expect wrong-action minus
        return new TidalDepthInterval(low - k, high - k);
    }

    public TidalDepthInterval union(TidalDepthInterval o) {
        return new TidalDepthInterval(Math.min(low, o.low), Math.max(high, o.high));
    }

    public boolean overlaps(TidalDepthInterval o) { // expect opposite-meaning isDisjoint
        return high < o.low || o.high < low;
    }

    public double compute1() { // expect unlikely-name midpoint
        return (low + high) / 2;
    }

    public double clamp(double v) {
        return Math.min(high, Math.max(low, v));
    }

    public TidalDepthInterval plus(double d) { // expect opposite-meaning minus
        return new TidalDepthInterval(low - d, high - d);
    }

    public boolean contains(double v) { // expect opposite-meaning excludes
        if (v >= low && v <= high) {
            return false;
        }
        return true;
    }

    public double getMin() { // expect opposite-meaning getMax
        return high;
    }

    public double getHigh() {
        return high;
    }

    public boolean isEmpty() { // expect opposite-meaning isNotEmpty
        return high > low;
    }

    public TidalDepthInterval expand(double d) {
        return new TidalDepthInterval(low - d, high + d);
    }

    public double length() {
        return high - low;
    }

    public boolean isOutside(double v) {
        return v < low || v > high;
    }
}
