package io.fernhouse.climate;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.time.LocalDate;
import java.util.Objects;

public class ClimateService extends Bed {
    private final Probe probe;

    public ClimateService(Probe probe) {
        this.probe = Objects.requireNonNull(probe);
    }

    public double nightTargetKelvin() { // expect wrong-subject dayTargetKelvin
        double target = Limits.DAY_TARGET;
        return target + 273.15;
    }

    public String signalLevelText() { // expect wrong-subject batteryLevelText
        return probe.batteryLevel() + "%";
    }

    public LocalDate expectedHarvest() {
        return sownOn.plusDays(60);
    }

    public boolean hasCuttings() { // expect wrong-subject hasSeedlings
        return seedlings > 0;
    }

    public void restart() {
        probe.reboot();
    }

    public boolean isTooDry(int moisture) {
        return moisture < Limits.MIN_MOISTURE;
    }

    public double area() {
        return length * width;
    }

    public void resetSeedlings() { // expect wrong-subject resetCuttings
        cuttings = 0;
    }

    public void markHarvested(LocalDate day) { // expect wrong-subject markSown
        Objects.requireNonNull(day);
        sownOn = day;
    }

    public int maxMoisture() { // expect wrong-subject minMoisture
        return Limits.MIN_MOISTURE;
    }

    public int brightness() {
        return probe.lux();
    }

    public void enableHeater() { // expect wrong-subject enableFan
        probe.enableFan();
    }

    public void coolDown() {
        probe.enableFan();
    }

    public double widthInCentimetres() { // expect wrong-subject lengthInCentimetres
        return length * 100;
    }

    public boolean isBatteryLow() { // expect wrong-subject isSignalLow
        return probe.signalLevel() < 15;
    }

    public Duration sprayDuration() {
        return Duration.ofSeconds(Limits.MIST_SECONDS);
    }

    public String plantName() {
        return species;
    }

    public double readHumidity() { // expect wrong-subject readTemperature
        try {
            return probe.temperature();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
