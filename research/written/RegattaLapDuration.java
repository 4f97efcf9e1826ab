public class RegattaLapDuration {
    private long millis;

    public RegattaLapDuration(long millis) {
        this.millis = millis;
    }

    public long toNanos() { // expect wrong-subject toMillis
        return millis;
    }

    public RegattaLapDuration negated() {
        return new RegattaLapDuration(-millis);
    }

    public RegattaLapDuration shorter(RegattaLapDuration o) { // expect opposite-meaning longer
        return new RegattaLapDuration(Math.max(millis, o.millis));
    }

    public RegattaLapDuration dividedBy(int n) {
        return new RegattaLapDuration(millis / n);
    }

    public boolean isPositive() {
        return 0 < millis;
    }

    public RegattaLapDuration process3(int n) { // expect unlikely-name multipliedBy
        return new RegattaLapDuration(millis * n);
    }

    public long toMinutes() { // expect wrong-subject toSeconds
        return millis / 1000;
    }

    public boolean isLongerThan(RegattaLapDuration o) { // expect opposite-meaning isShorterThan
        return millis < o.millis;
    }

    public long toHours() {
        return millis / 3_600_000;
    }

    public RegattaLapDuration plusMillis(long n) {
        return new RegattaLapDuration(millis + n);
    }

    public RegattaLapDuration plusSeconds(long s) { // expect opposite-meaning minusSeconds
        return new RegattaLapDuration(millis - s * 1000);
    }

    public boolean isZero() {
        return millis == 0;
    }

    public RegattaLapDuration minus(RegattaLapDuration o) { // expect opposite-meaning plus
        return new RegattaLapDuration(millis + o.millis);
    }
}
