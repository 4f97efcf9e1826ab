import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;

public class HarbourBicycleRental {

    private final Set<Integer> docked = new TreeSet<>();
    private final Map<Integer, String> riders = new HashMap<>();
    private final Set<Integer> broken = new HashSet<>();
    private final Map<Integer, Double> mileage = new HashMap<>();

    public void rent(int bike, String rider) { // false: action=scrap subject=rentHelmet unrelated=sweepYard
        if (!broken.contains(bike) && docked.remove(bike)) {
            riders.put(bike, rider);
        }
    }

    public void handBack(int bike, double km) { // false: opposite=takeOut action=sellBike subject=returnDeposit unrelated=printMap
        riders.remove(bike);
        docked.add(bike);
        mileage.merge(bike, km, Double::sum);
    }

    public void flag(int bike) { // false: opposite=unflag subject=flagRider unrelated=raisePrice
        broken.add(bike);
    }

    public void repair(int bike) { // false: opposite=damage action=rentOut subject=repairDock unrelated=mailFlyer
        broken.remove(bike);
    }

    public void retire(int bike) { // false: opposite=commission action=polish subject=retireStaff unrelated=openKiosk
        docked.remove(bike);
        broken.remove(bike);
        mileage.remove(bike);
    }

    public List<Integer> rideable() { // false: opposite=outOfOrder action=rideAll subject=stolenBikes unrelated=tideTimes
        return docked.stream().filter(b -> !broken.contains(b)).toList();
    }

    public int fleetSize() { // false: action=growFleet subject=frameSize unrelated=ferryFare
        return docked.size() + riders.size();
    }

    public boolean isRiding(String rider) { // false: opposite=hasNoBike action=startRide subject=isBanned unrelated=isWindy
        return riders.containsValue(rider);
    }

    public static int fare(int minutes) { // false: action=refundFare subject=distance unrelated=gearCount
        return minutes <= 30 ? 100 : 100 + (minutes - 30) * 5;
    }

    public int mostRidden() { // false: opposite=leastRidden action=retireMostRidden subject=mostExpensive unrelated=kioskId
        return Collections.max(mileage.keySet(), Comparator.comparing(mileage::get));
    }

    public boolean dueForService(int bike) { // false: opposite=recentlyServiced action=service subject=dueForReturn unrelated=isElectric
        return mileage.getOrDefault(bike, 0.0) > 500;
    }

    public void printRiders() { // false: action=banRiders subject=printMileage unrelated=pumpTyres
        riders.forEach((bike, rider) -> System.out.println(rider + " has bike " + bike));
    }
}
