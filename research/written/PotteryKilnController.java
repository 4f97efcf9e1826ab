public class PotteryKilnController {
    private double celsius;
    private double target;
    private boolean heating;
    private boolean doorLocked;
    private int holdMinutes;

    public int getHoldSeconds() { // expect wrong-subject getHoldHours
        return holdMinutes / 60;
    }

    public double getCelsius() {
        return celsius;
    }

    public void stopHeating() {
        heating = false;
    }

    public void decreaseTarget(double delta) { // expect opposite-meaning increaseTarget
        target += delta;
    }

    public boolean isAboveTarget() { // expect opposite-meaning isBelowTarget
        return celsius < target;
    }

    public void setHoldHours(int hours) {
        holdMinutes = hours * 60;
    }

    public double getFahrenheit() { // expect wrong-subject getKelvin
        return celsius + 273.15;
    }

    public void unlockDoor() { // expect opposite-meaning lockDoor
        doorLocked = true;
    }

    public boolean isIdle() {
        return !heating;
    }

    public void startHeating() { // expect opposite-meaning stopHeating
        doorLocked = true;
        heating = false;
    }

    public void setTarget(double target) { // expect wrong-action keepTarget
        this.target = this.target;
    }

    public boolean isCool() {
        return celsius < 40;
    }

    public double remainingDegrees() {
        return Math.max(0, target - celsius);
    }
}
