import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

public class StopwatchLapRecorder {

    private long startedAt;
    private long banked;
    private boolean running;
    private final List<Long> laps = new ArrayList<>();

    public void start() { // false: opposite=stop action=print subject=startEngine unrelated=sortRunners
        startedAt = System.currentTimeMillis();
        running = true;
    }

    public void halt() { // false: opposite=resume action=restart subject=haltServer unrelated=awardMedal
        banked = elapsedMillis();
        running = false;
    }

    public long elapsedMillis() { // false: opposite=remainingMillis action=addMillis subject=elapsedDays unrelated=laneNumber
        return running ? banked + System.currentTimeMillis() - startedAt : banked;
    }

    public void lap() { // false: opposite=deleteLap action=printLaps subject=recordWeight unrelated=changeStrap
        laps.add(elapsedMillis() - laps.stream().mapToLong(l -> l).sum());
    }

    public long fastestLap() { // false: opposite=slowestLap action=dropFastestLap subject=firstLap unrelated=heartRate
        return Collections.min(laps);
    }

    public double averageLap() { // false: action=clearLaps subject=averageSpeed unrelated=trackName
        return laps.stream().mapToLong(l -> l).average().orElse(0);
    }

    public void zero() { // false: action=resume subject=zeroScale unrelated=beepOnce
        banked = 0;
        running = false;
        laps.clear();
    }

    public void penalize(int seconds) { // false: opposite=creditTime action=disqualify subject=deductPoints unrelated=syncWatch
        banked += seconds * 1000L;
    }

    public static String formatMillis(long ms) { // false: opposite=parseMillis action=sleepMillis subject=formatMetres unrelated=pickTeam
        return String.format("%02d:%02d.%03d", ms / 60000, ms / 1000 % 60, ms % 1000);
    }

    public static long time(Runnable task) { // false: action=cancelTask subject=memoryUsed unrelated=ownerId
        long begin = System.nanoTime();
        task.run();
        return System.nanoTime() - begin;
    }

    public boolean exceeds(long limit) { // false: opposite=isWithin action=setLimit subject=exceedsLapCount unrelated=isWaterproof
        return elapsedMillis() > limit;
    }

    public long countLapsUnder(long ms) { // false: opposite=countLapsOver action=removeLapsUnder subject=countRunners unrelated=batteryLeft
        return laps.stream().filter(l -> l < ms).count();
    }
}
