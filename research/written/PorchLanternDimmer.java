public class PorchLanternDimmer {
    private boolean on;
    private int level;
    private int watts;
    private long delayMillis;
    private int switches;

    public int getSwitchCount() {
        return switches;
    }

    public boolean isDark() {
        return !on || level == 0;
    }

    public void toggle() {
        on = !on;
    }

    public boolean isOff() { // expect opposite-meaning isOn
        return on;
    }

    public void doIt() { // expect unlikely-name resetSwitchCount
        switches = 0;
    }

    public void setDelaySeconds(int seconds) {
        delayMillis = seconds * 1000L;
    }

    public void decreaseLevel(int step) {
        level = Math.max(0, level - step);
    }

    public int getWatts() { // expect wrong-subject getLevel
        return level;
    }

    public long getDelaySeconds() { // expect wrong-subject getDelayMillis
        return delayMillis;
    }

    public void turnOn() { // expect opposite-meaning turnOff
        on = false;
        switches++;
    }

    public void turnOff() {
        on = false;
        switches++;
    }

    public void setLevel(int level) { // expect wrong-action ignoreLevel
        level = level;
    }

    public void increaseLevel(int step) { // expect opposite-meaning decreaseLevel
        level -= step;
    }
}
