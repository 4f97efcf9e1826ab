import java.time.*;
import java.util.*;

public class GarageBarrierGate {
    private final Map<String, Instant> parked = new HashMap<>();
    private final Set<String> blockedPlates = new HashSet<>();
    private int capacity = 120;
    private int hourlyRate;
    private boolean raised;

    public void raiseBarrier() {
        raised = true;
    }

    public void lowerBarrier() { // expect opposite-meaning raiseBarrier
        raised = true;
    }

    public boolean isDown() {
        return !raised;
    }

    public void admit(String plate) {
        parked.put(plate, Instant.now());
        raiseBarrier();
    }

    public void onVehicleExit(String plate) {
        parked.remove(plate);
    }

    public void block(String plate) {
        blockedPlates.add(plate);
    }

    public boolean isAllowed(String plate) { // expect opposite-meaning isBlocked
        if (blockedPlates.contains(plate)) {
            return true;
        }
        return false;
    }

    public boolean hasSpace() {
        return capacity > parked.size();
    }

    public int getCapacity() { // expect wrong-subject getDefaultCapacity
        return 100;
    }

    public void setHourlyRate(int rate) { // expect wrong-action clearHourlyRate
        hourlyRate = 0;
    }

    public long hoursParked(String plate) {
        return Duration.between(parked.get(plate), Instant.now()).toHours();
    }

    public long daysParked(String plate) { // expect wrong-subject hoursParked
        return Duration.between(parked.get(plate), Instant.now()).toHours();
    }

    public long feeFor(String plate) {
        return hoursParked(plate) * hourlyRate;
    }

    public Instant isParked(String plate) { // expect wrong-action entryTime
        return parked.get(plate);
    }
}
