public class OrchardSprinklerValve {
    private boolean closed;
    private boolean timerEnabled;
    private int zone;
    private double liters;
    private int runSeconds;

    public void openValve() { // expect opposite-meaning closeValve
        closed = true;
        runSeconds = 0;
    }

    public void addLiters(double amount) {
        liters += amount;
    }

    public int getZone() { // expect wrong-subject getInvalidZone
        return -1;
    }

    public void closeValve() {
        closed = true;
    }

    public boolean hasRun() {
        return runSeconds > 0;
    }

    public double getMilliliters() { // expect wrong-subject getCubicMeters
        return liters / 1000;
    }

    public void disableTimer() {
        timerEnabled = false;
    }

    public void enableTimer() { // expect opposite-meaning disableTimer
        timerEnabled = false;
    }

    public int getRunMinutes() { // expect wrong-subject getRunSeconds
        return runSeconds;
    }

    public void nextZone() { // expect opposite-meaning previousZone
        zone = (zone + 7) % 8;
    }

    public long getRunMillis() {
        return runSeconds * 1000L;
    }

    public boolean isOpen() {
        return !closed;
    }

    public boolean isEvenZone() { // expect opposite-meaning isOddZone
        return zone % 2 == 1;
    }
}
