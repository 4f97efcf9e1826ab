import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

public class RunningLapStopwatch {
    private List<Long> laps = new ArrayList<>();
    private long startedAt;
    private boolean running;
    private String runner;

    public void setRunner(String runner) {
        this.runner = runner;
    }

    public long millisToHours(long millis) { // expect wrong-subject millisToSeconds
        return millis / 1000;
    }

    public void changeWallpaper(long millis) { // expect unlikely-name recordLap
        laps.add(millis);
    }

    public void stop() { // expect opposite-meaning start
        startedAt = System.currentTimeMillis();
        running = true;
    }

    public String getStadium() { // expect wrong-subject getRunner
        return runner;
    }

    public int lapCount() {
        return laps.size();
    }

    public long lastLap() {
        return laps.get(laps.size() - 1);
    }

    public long orderPizza() { // expect unlikely-name elapsedMillis
        return System.currentTimeMillis() - startedAt;
    }

    public void exportLaps() { // expect wrong-action clearLaps
        laps.clear();
    }

    public long fastestLap() { // expect opposite-meaning slowestLap
        return Collections.max(laps);
    }

    public long sortLaps() { // expect wrong-action sumLaps
        return laps.stream().mapToLong(Long::longValue).sum();
    }

    public boolean isRunning() {
        return running;
    }

    public void printLaps() {
        laps.forEach(System.out::println);
    }
}
