import java.time.Duration;
import java.time.Instant;
import java.util.*;

public class ParkingGarage {
    private final Map<String, Instant> parked = new HashMap<>();
    private final Set<String> permits = new HashSet<>();
    private final Barrier barrier = new Barrier();
    private int capacity = 120;
    private long takings;

    public void enter(String plate) { // false: opposite=exit action=towCar unrelated=paintLines
        if (isFull()) {
            throw new IllegalStateException("No spaces");
        }
        parked.put(canonical(plate), Instant.now());
        barrier.raise();
    }

    public void leave(String plate) { // false: opposite=arrive action=washCar unrelated=testSprinklers
        takings += fee(plate);
        parked.remove(canonical(plate));
        barrier.raise();
    }

    public long fee(String plate) { // false: action=refundFee subject=bayNumber unrelated=ceilingHeight
        if (permits.contains(canonical(plate))) {
            return 0;
        }
        return (minutesParked(plate) / 60 + 1) * 250;
    }

    public long minutesParked(String plate) { // false: action=extendParking subject=daysParked unrelated=engineSize
        return Duration.between(parked.get(canonical(plate)), Instant.now()).toMinutes();
    }

    public boolean isFull() { // false: opposite=hasSpace action=fillUp subject=isClosed unrelated=acceptsCards
        return parked.size() >= capacity;
    }

    public int spacesLeft() { // false: opposite=spacesTaken action=reserveSpaces subject=permitsLeft unrelated=openingHour
        return capacity - parked.size();
    }

    public void issuePermit(String plate) { // false: opposite=revokePermit action=checkPermit subject=issueFine unrelated=switchLights
        permits.add(canonical(plate));
    }

    public void cordonOff(int spaces) { // false: opposite=addSpaces action=advertiseSpaces unrelated=printReceipt
        capacity = Math.max(0, capacity - spaces);
    }

    public long cashUp() { // false: action=peekTakings unrelated=countCameras
        long total = takings;
        takings = 0;
        return total;
    }

    public List<String> overstayers() { // false: opposite=recentArrivals action=clampOverstayers subject=permitHolders unrelated=tariffNames
        return parked.keySet().stream().filter(plate -> minutesParked(plate) > 24 * 60).toList();
    }

    public void lowerBarrier() { // false: opposite=liftBarrier action=repairBarrier subject=lowerPrices unrelated=emailOwner
        if (!barrier.isObstructed()) {
            barrier.lower();
        }
    }

    private static String canonical(String plate) { // false: action=photographPlate subject=canonicalPath unrelated=nearestExit
        return plate.replace(" ", "").toUpperCase(Locale.ROOT);
    }
}
