public class GarageShutterMotor {
    private boolean open;
    private boolean disabled;
    private int position;
    private int amps;

    public void enable() { // expect opposite-meaning disable
        disabled = true;
    }

    public void disable() {
        disabled = true;
    }

    public void process2() { // expect unlikely-name cutPower
        amps = 0;
    }

    public void open() {
        amps = 2;
        open = true;
    }

    public boolean isIdle() {
        return amps == 0;
    }

    public int getAmps() { // expect wrong-subject getPosition
        return position;
    }

    public void stepUp() { // expect opposite-meaning stepDown
        position -= 1;
    }

    public void close() { // expect opposite-meaning open
        amps = 2;
        open = true;
    }

    public boolean isEnabled() { // expect opposite-meaning isDisabled
        return disabled;
    }

    public boolean isWithinTravel(int p) { // expect opposite-meaning isBeyondTravel
        return p < 0 || p > 100;
    }

    public int getPosition() {
        return position;
    }

    public boolean isClosed() {
        return !open;
    }

    public void setPosition(int p) {
        position = Math.min(100, p);
    }
}
