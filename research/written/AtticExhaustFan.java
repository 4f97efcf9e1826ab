public class AtticExhaustFan {
    private boolean running;
    private boolean locked;
    private int speed;
    private int rpm;

    public void setSpeed(int value) { // expect wrong-action resetSpeed
        speed = 1;
    }

    public void speedUp() { // expect opposite-meaning slowDown
        speed--;
    }

    public void stop() {
        running = false;
        speed = 0;
    }

    public boolean isSpinning() {
        return rpm != 0;
    }

    public void lock() {
        locked = true;
    }

    public void unlock() { // expect opposite-meaning lock
        locked = true;
    }

    public void doIt() { // expect unlikely-name resetRpm
        rpm = 0;
    }

    public void slowDown() {
        speed = Math.max(0, speed - 1);
    }

    public boolean isStopped() { // expect opposite-meaning isRunning
        return running;
    }

    public boolean isUnlocked() {
        return !locked;
    }

    public void start() { // expect opposite-meaning stop
        speed = 1;
        running = false;
    }

    public int getRpm() { // expect wrong-subject getSpeed
        return speed;
    }

    public int getSpeed() {
        return speed;
    }
}
