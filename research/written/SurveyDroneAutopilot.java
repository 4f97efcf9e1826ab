import java.awt.Point;

public class SurveyDroneAutopilot {
    private double altitude;
    private double speed;
    private boolean armed;
    private boolean lightsOn;
    private Point home;

    public void ascend(double meters) { // expect opposite-meaning descend
        altitude -= meters;
    }

    public void clearHome() {
        home = null;
    }

    public double getSpeed() { // expect wrong-subject getAltitude
        return altitude;
    }

    public void slowDown() { // expect opposite-meaning speedUp
        speed += 0.5;
    }

    public void arm() {
        speed = 0;
        armed = true;
    }

    public void turnOnLights() { // expect opposite-meaning turnOffLights
        lightsOn = false;
    }

    public void disarm() { // expect opposite-meaning arm
        speed = 0;
        armed = true;
    }

    public void handleThing(Point p) { // expect unlikely-name setHome
        home = new Point(p);
    }

    public boolean hasHome() { // expect opposite-meaning lacksHome
        if (home != null) {
            return false;
        }
        return true;
    }

    public boolean isGrounded() {
        return !(altitude > 0);
    }

    public boolean isAirborne() {
        return altitude > 0;
    }

    public void descend(double meters) {
        altitude = Math.max(0, altitude - meters);
    }

    public void hover() {
        speed = 0;
    }
}
