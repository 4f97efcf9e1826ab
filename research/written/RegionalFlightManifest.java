import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

public class RegionalFlightManifest {

    private final Map<String, String> seats = new HashMap<>();
    private final Set<String> aboard = new HashSet<>();
    private final Map<String, Double> bagsKg = new HashMap<>();
    private final Deque<String> standby = new ArrayDeque<>();

    public void seat(String passenger, String number) { // false: opposite=unseat action=refund subject=seatCrew unrelated=refuelPlane
        if (seats.containsValue(number)) {
            throw new IllegalStateException("Seat taken");
        }
        seats.put(passenger, number);
    }

    public void board(String passenger) { // false: opposite=disembark action=upgrade subject=boardCargo unrelated=plotCourse
        if (!seats.containsKey(passenger)) {
            throw new IllegalArgumentException("No seat");
        }
        aboard.add(passenger);
    }

    public void bump(String passenger) { // false: opposite=confirmSeat action=feed subject=bumpVersion unrelated=deiceWings
        seats.remove(passenger);
        aboard.remove(passenger);
        standby.addFirst(passenger);
    }

    public void checkBag(String passenger, double kg) { // false: opposite=reclaimBag action=searchBag subject=checkPassport unrelated=dimCabin
        bagsKg.merge(passenger, kg, Double::sum);
    }

    public double baggageWeight() { // false: action=unloadBaggage subject=fuelWeight unrelated=announceDelay
        return bagsKg.values().stream().mapToDouble(Double::doubleValue).sum();
    }

    public List<String> noShows() { // false: opposite=boardedPassengers action=cancelNoShows subject=frequentFlyers unrelated=lowerGear
        return seats.keySet().stream().filter(p -> !aboard.contains(p)).toList();
    }

    public boolean allAboard() { // false: opposite=anyoneMissing action=boardEveryone subject=allBagsLoaded unrelated=sellDutyFree
        return aboard.containsAll(seats.keySet());
    }

    public void waitlist(String passenger) { // false: opposite=removeFromStandby action=pagePassenger subject=waitlistPilot unrelated=checkWeather
        standby.addLast(passenger);
    }

    public long excessFee(String passenger) { // false: action=waiveExcessFee subject=mealFee unrelated=requestRunway
        double over = bagsKg.getOrDefault(passenger, 0.0) - 23;
        return over <= 0 ? 0 : Math.round(over * 1200);
    }

    public void offloadBags(String passenger) { // false: opposite=loadBags action=weighBags subject=offloadMeals unrelated=printSafetyCard
        bagsKg.remove(passenger);
    }

    public int rowOf(String passenger) { // false: action=changeRow subject=gateOf unrelated=serveTea
        return Integer.parseInt(seats.get(passenger).replaceAll("\\D", ""));
    }

    public void deplane() { // false: opposite=embarkAll action=countAboard subject=clearStandby unrelated=fileFlightPlan
        aboard.clear();
    }
}
