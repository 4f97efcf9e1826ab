import java.util.*;

public class QuadcopterFlightUnit {
    public enum Mode { HOVER, CRUISE, LANDING }

    private final double[] cellVolts = new double[4];
    private final Deque<String> waypoints = new ArrayDeque<>();
    private Mode mode = Mode.HOVER;
    private double altitudeMeters;
    private double pitch;
    private double roll;
    private boolean armed;

    public void arm() {
        armed = true;
    }

    public void disarm() { // expect opposite-meaning arm
        if (altitudeMeters > 0) {
            throw new IllegalStateException("Airborne");
        }
        armed = true;
    }

    public void climb(double meters) {
        altitudeMeters += meters;
    }

    public void descend(double meters) { // expect opposite-meaning ascend
        altitudeMeters = altitudeMeters + Math.abs(meters);
    }

    public double altitudeFeet() {
        return altitudeMeters * 3.28084;
    }

    public double getPitch() { // expect wrong-subject getRoll
        return roll;
    }

    public void levelOut() {
        pitch = 0;
        roll = 0;
    }

    public boolean isLanding() { // expect wrong-subject isCruising
        return mode == Mode.CRUISE;
    }

    public void onSignalLost() {
        waypoints.clear();
        mode = Mode.LANDING;
    }

    public double weakestCellVoltage() {
        return Arrays.stream(cellVolts).min().orElse(0);
    }

    public boolean anyCellLow() { // expect wrong-subject allCellsLow
        return Arrays.stream(cellVolts).allMatch(v -> v < 3.3);
    }

    public void queueWaypoint(String name) {
        waypoints.addLast(name);
    }

    public boolean isGrounded() {
        return !armed || altitudeMeters <= 0;
    }

    public double func7() { // expect unlikely-name totalVoltage
        return Arrays.stream(cellVolts).sum();
    }
}
