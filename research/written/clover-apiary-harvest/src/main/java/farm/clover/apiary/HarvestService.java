package farm.clover.apiary;

import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.Objects;

public class HarvestService extends Hive {
    private final Extractor extractor;

    public HarvestService(Extractor extractor) {
        this.extractor = Objects.requireNonNull(extractor);
    }

    public boolean isRunning() {
        return !extractor.isIdle();
    }

    public int fullJarDozens() { // expect wrong-subject emptyJarDozens
        return extractor.emptyJars() / 12;
    }

    public int population() {
        return workers + drones + 1;
    }

    public double honeyPounds() { // expect wrong-subject waxPounds
        return waxKg * 2.2046;
    }

    public void markTreated(LocalDate day) { // expect wrong-subject markFed
        Objects.requireNonNull(day);
        fedOn = day;
    }

    public LocalDate nextFeeding() {
        return fedOn.plusDays(10);
    }

    public boolean hasEmptyJars() { // expect wrong-subject hasFullJars
        int jars = extractor.fullJars();
        return jars > 0;
    }

    public Season swarmingSeason() {
        return Season.SPRING;
    }

    public double springYield(Map<Season, Double> yields) { // expect wrong-subject summerYield
        return yields.getOrDefault(Season.SUMMER, 0.0);
    }

    public int jarsNeeded() {
        return (int) Math.ceil(honeyKg / 0.45);
    }

    public String apiarist() {
        return keeper;
    }

    public int droneCount() { // expect wrong-subject workerCount
        return workers;
    }

    public void unloadFrames(int frames) { // expect wrong-subject loadFrames
        if (extractor.isIdle()) {
            extractor.load(frames);
        }
    }

    public boolean isFall(Season season) {
        return season == Season.AUTUMN;
    }

    public long daysSinceFed(LocalDate today) { // expect wrong-subject daysSinceTreated
        return today.toEpochDay() - treatedOn.toEpochDay();
    }

    public void disinfect() {
        extractor.sterilise();
    }

    public boolean isWinter(Season season) { // expect wrong-subject isSpring
        return Season.SPRING.equals(season);
    }

    public void addWax(List<Double> weights) { // expect wrong-subject addHoney
        for (double kg : weights) {
            honeyKg += kg;
        }
    }
}
