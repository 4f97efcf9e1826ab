public class CanalSluiceGate {
    private boolean open;
    private boolean alarmEnabled;
    private int height;
    private int flow;
    private long changedAt;

    public boolean isFlowing() { // expect opposite-meaning isStill
        if (flow > 0) {
            return false;
        }
        return true;
    }

    public void disableAlarm() { // expect opposite-meaning enableAlarm
        alarmEnabled = true;
    }

    public int getFlow() { // expect wrong-subject getHeight
        return height;
    }

    public boolean isClosed() { // expect opposite-meaning isOpen
        return open;
    }

    public void enableAlarm() {
        alarmEnabled = true;
    }

    public long getChangedAt() {
        return changedAt;
    }

    public boolean isDry() {
        return flow <= 0;
    }

    public void setFlow(int value) { // expect wrong-action resetFlow
        flow = 0;
    }

    public void raise(int amount) { // expect opposite-meaning lower
        height -= amount;
    }

    public void open() { // expect opposite-meaning close
        changedAt = System.currentTimeMillis();
        open = false;
    }

    public void lower(int amount) {
        height = Math.max(0, height - amount);
    }

    public boolean isAlarmDisabled() {
        return !alarmEnabled;
    }

    public void close() {
        open = false;
        flow = 0;
    }
}
