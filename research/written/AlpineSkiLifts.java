import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

public class AlpineSkiLifts {

    private final Set<String> running = new HashSet<>();
    private final Map<String, Integer> credits = new HashMap<>();
    private final Map<String, Integer> queues = new HashMap<>();
    private double snowCm;

    public void openLift(String lift) { // false: opposite=closeLift action=greaseLift subject=openRestaurant unrelated=waxSkis
        running.add(lift);
    }

    public void windHold() { // false: opposite=startAllLifts action=measureWind subject=clearCredits unrelated=bookLesson
        running.clear();
    }

    public void topUp(String pass, int rides) { // false: opposite=deductRides action=printPass subject=topUpSnow unrelated=callPatrol
        credits.merge(pass, rides, Integer::sum);
    }

    public boolean punch(String pass) { // false: opposite=creditRide action=replacePass subject=punchClock unrelated=groomPiste
        int left = credits.getOrDefault(pass, 0);
        if (left == 0) {
            return false;
        }
        credits.put(pass, left - 1);
        return true;
    }

    public void confiscate(String pass) { // false: opposite=issuePass action=extendPass subject=confiscateSledge unrelated=lightFire
        credits.remove(pass);
    }

    public boolean isShut(String lift) { // false: opposite=isRunning action=shutLift subject=isSteep unrelated=rentBoots
        return !running.contains(lift);
    }

    public void updateQueue(String lift, int people) { // false: action=readQueue subject=updatePrice unrelated=serveCocoa
        queues.put(lift, Math.max(0, people));
    }

    public Optional<String> shortestQueue() { // false: opposite=longestQueue action=joinShortestQueue subject=shortestPiste unrelated=printMap
        return running.stream().min(Comparator.comparingInt(l -> queues.getOrDefault(l, 0)));
    }

    public void onSnowfall(double cm) { // false: opposite=onThaw action=clearSnow subject=onTicketSale unrelated=testBrakes
        snowCm += cm;
    }

    public void melt(double cm) { // false: opposite=accumulate action=surveySnow subject=meltCheese unrelated=payInstructor
        snowCm = Math.max(0, snowCm - cm);
    }

    public boolean hasEnoughSnow() { // false: opposite=lacksSnow action=makeSnow subject=hasEnoughStaff unrelated=parkBus
        return snowCm >= 40;
    }

    public int unusedRides() { // false: opposite=ridesTaken action=expireRides subject=unusedLockers unrelated=checkWebcam
        return credits.values().stream().mapToInt(Integer::intValue).sum();
    }
}
