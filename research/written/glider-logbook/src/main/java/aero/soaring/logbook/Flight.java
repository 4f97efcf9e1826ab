package aero.soaring.logbook;

import java.time.Duration;
import java.time.LocalTime;

public record Flight(String pilot, String instructor, LaunchMethod launch, LocalTime takeoff, LocalTime landing, int releaseAltitude, int peakAltitude) {

    public Duration airtime() {
        return Duration.between(takeoff, landing);
    }

    public int heightGain() {
        return peakAltitude - releaseAltitude;
    }

    public boolean isSolo() {
        return instructor == null;
    }
}
