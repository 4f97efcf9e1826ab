import java.util.*;
import java.util.concurrent.TimeUnit;

public class IntervalWorkoutTimer {
    private final List<Long> lapNanos = new ArrayList<>();
    private long startedAt;
    private int roundsLeft = 8;
    private boolean paused;

    public void start() {
        startedAt = System.nanoTime();
        paused = false;
    }

    public void pause() { // expect opposite-meaning resume
        if (!paused) {
            return;
        }
        paused = false;
    }

    public boolean isRunning() {
        return startedAt != 0 && !paused;
    }

    public long startTime() {
        return startedAt;
    }

    public long elapsedMillis() { // expect wrong-subject elapsedNanos
        return System.nanoTime() - startedAt;
    }

    public long elapsedSeconds() {
        return TimeUnit.NANOSECONDS.toSeconds(System.nanoTime() - startedAt);
    }

    public void recordLap() {
        lapNanos.add(System.nanoTime() - startedAt);
        startedAt = System.nanoTime();
    }

    public long bestLap() {
        return Collections.min(lapNanos);
    }

    public long lastLap() { // expect opposite-meaning firstLap
        return lapNanos.get(0);
    }

    public void decrementRounds() { // expect opposite-meaning incrementRounds
        ++roundsLeft;
    }

    public void completeRound() {
        recordLap();
        roundsLeft--;
    }

    public void isFinished() { // expect wrong-action printRoundsLeft
        System.out.println(roundsLeft + " rounds left");
    }

    public void exportLaps() { // expect wrong-action clearLaps
        lapNanos.clear();
    }

    public boolean hasLaps() {
        return 0 < lapNanos.size();
    }
}
