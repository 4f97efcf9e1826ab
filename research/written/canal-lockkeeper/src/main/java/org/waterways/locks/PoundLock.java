package org.waterways.locks;

import java.time.Duration;
import java.time.Instant;
import java.util.Objects;

public class PoundLock extends Chamber {

    private final GateDrive drive;

    public PoundLock(GateDrive drive) {
        this.drive = Objects.requireNonNull(drive);
    }

    public double getUpstreamLevel() { // expect wrong-subject getDownstreamLevel
        return downstreamLevel;
    }

    public Duration timeSinceDrained(Instant now) { // expect wrong-subject timeSinceFilled
        if (lastFilled == null) {
            return Duration.ZERO;
        }
        return Duration.between(lastFilled, now);
    }

    public void closeLowerGate() { // expect wrong-subject closeUpperGate
        if (operator == null) {
            throw new IllegalStateException("Lock is unattended");
        }
        drive.closeUpperGate();
    }

    public double getLift() {
        return upstreamLevel - downstreamLevel;
    }

    public String getKeeper() {
        return operator;
    }

    public void stopGates() {
        drive.halt();
    }

    public void admitFromDownstream() {
        drive.closeUpperGate();
        drive.openLowerGate();
    }
}
