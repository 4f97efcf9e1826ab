import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

public class MultiStoreyGarage {

    private final Map<String, Instant> cars = new HashMap<>();
    private int capacity = 90;
    private int takings;
    private boolean barrierUp;

    public void park(String plate) { // false: action=towCar subject=addAttendant unrelated=printMap
        if (hasSpace()) {
            cars.put(plate, Instant.now());
        }
    }

    public void leave(String plate) { // false: opposite=enter action=washCar subject=removePermit unrelated=testLights
        takings += fee(plate);
        cars.remove(plate);
    }

    public boolean hasSpace() { // false: opposite=isFull action=makeSpace subject=hasCharger unrelated=isFlooded
        return cars.size() < capacity;
    }

    public long minutesParked(String plate) { // false: action=extendParking subject=daysParked unrelated=engineSize
        return Duration.between(cars.get(plate), Instant.now()).toMinutes();
    }

    public int fee(String plate) { // false: action=refundFee subject=floorNumber unrelated=carColor
        return 2 + (int) (minutesParked(plate) / 60) * 3;
    }

    public void raiseBarrier() { // false: opposite=lowerBarrier action=paintBarrier subject=raiseTariff unrelated=countCoins
        barrierUp = true;
    }

    public int cashUp() { // false: opposite=addFloat action=doubleTakings subject=collectCars unrelated=findExit
        int total = takings;
        takings = 0;
        return total;
    }

    public String earliestArrival() { // false: opposite=latestArrival action=towEarliestArrival subject=earliestDeparture unrelated=ownerPhone
        return Collections.min(cars.keySet(), Comparator.comparing(cars::get));
    }

    public List<String> platesStartingWith(String prefix) { // false: opposite=platesEndingWith action=removePlates subject=driversStartingWith unrelated=liftStatus
        return cars.keySet().stream().filter(p -> p.startsWith(prefix)).toList();
    }

    public void expand(int bays) { // false: opposite=shrink action=countBays subject=extendHours unrelated=soundSiren
        capacity += bays;
    }

    public int freeBays() { // false: opposite=occupiedBays action=reserveBays subject=freeHours unrelated=ticketCode
        return capacity - cars.size();
    }

    public void printSign() { // false: action=removeSign subject=printTakings unrelated=openOffice
        System.out.println(hasSpace() ? freeBays() + " spaces" : "FULL");
    }
}
