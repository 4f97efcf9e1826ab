public class HarborRadarScope {
    private double zoom = 1;
    private double rangeMeters;
    private double bearingRadians;
    private int gain;
    private enum State { ON, OFF }

    private State state = State.OFF;

    public int getGain() {
        return gain;
    }

    public double getRangeKilometers() { // expect wrong-subject getRangeMillimeters
        return rangeMeters * 1000;
    }

    public void zoomOut() { // expect opposite-meaning zoomIn
        zoom *= 2;
    }

    public double getRangeMeters() {
        return rangeMeters;
    }

    public boolean isZoomed() {
        return zoom != 1;
    }

    public boolean isOn() { // expect opposite-meaning isOff
        return state != State.ON;
    }

    public void setBearingDegrees(double degrees) {
        bearingRadians = Math.toRadians(degrees);
    }

    public double getBearingDegrees() { // expect wrong-subject getBearingRadians
        return bearingRadians;
    }

    public void switchOn() { // expect opposite-meaning switchOff
        state = State.OFF;
        gain = 1;
    }

    public void reduceGain() { // expect opposite-meaning increaseGain
        gain++;
    }

    public boolean isInRange(double meters) { // expect opposite-meaning isOutOfRange
        return meters > rangeMeters;
    }

    public void resetZoom() {
        zoom = 1;
    }

    public void shutDown() {
        state = State.OFF;
    }
}
