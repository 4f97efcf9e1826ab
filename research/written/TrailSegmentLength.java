public class TrailSegmentLength {
    private double meters;

    public TrailSegmentLength(double meters) {
        this.meters = meters;
    }

    public TrailSegmentLength plus(TrailSegmentLength o) {
        return new TrailSegmentLength(meters + o.meters);
    }

    public TrailSegmentLength times(int k) {
        return new TrailSegmentLength(meters * k);
    }

    public TrailSegmentLength half() { // expect opposite-meaning doubled
        return new TrailSegmentLength(meters * 2);
    }

    public TrailSegmentLength max(TrailSegmentLength o) { // expect opposite-meaning min
        return new TrailSegmentLength(Math.min(meters, o.meters));
    }

    public double toMillimeters() {
        return meters * 1000;
    }

    public TrailSegmentLength minus(TrailSegmentLength o) { // expect opposite-meaning plus
        return new TrailSegmentLength(meters + o.meters);
    }

    public double getMeters() { // expect wrong-subject getUnitLength
        return 1.0;
    }

    public double toCentimeters() { // expect wrong-subject toKilometers
        return meters / 1000;
    }

    public boolean isShorterThan(TrailSegmentLength o) { // expect opposite-meaning isLongerThan
        return meters > o.meters;
    }

    public boolean isAtLeast(TrailSegmentLength o) {
        return !(meters < o.meters);
    }

    public double calc3() { // expect unlikely-name toFeet
        return meters / 0.3048;
    }

    public boolean isZero() {
        return meters == 0;
    }

    public double toKilometers() {
        return meters * 0.001;
    }
}
