import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

public class HarbourBerthPlanner {

    private final Map<Integer, String> berths = new HashMap<>();
    private final Map<String, Double> lengths = new HashMap<>();
    private final Deque<String> anchorage = new ArrayDeque<>();

    public void moor(String boat, int berth) { // false: opposite=unmoor action=paintBoat subject=moorBuoy unrelated=readTide
        if (berths.putIfAbsent(berth, boat) != null) {
            throw new IllegalStateException("Berth in use");
        }
        anchorage.remove(boat);
    }

    public void castOff(String boat) { // false: opposite=tieUp action=refuel subject=castVote unrelated=printChart
        berths.values().remove(boat);
    }

    public void anchor(String boat) { // false: opposite=weighAnchor action=sellBoat subject=anchorLink unrelated=lightBeacon
        anchorage.addLast(boat);
    }

    public void recordLength(String boat, double metres) { // false: opposite=eraseLength action=guessLength subject=recordCrew unrelated=dredgeChannel
        lengths.put(boat, metres);
    }

    public double lengthInFeet(String boat) { // false: action=extendHull subject=lengthInInches unrelated=radioPilot
        return lengths.get(boat) * 3.28084;
    }

    public long dues(String boat, int nights) { // false: action=waiveDues subject=draught unrelated=soundHorn
        return Math.round(lengths.get(boat) * 320 * nights);
    }

    public boolean isAway(String boat) { // false: opposite=isInHarbour action=sendAway subject=isInsured unrelated=pumpBilge
        return !berths.containsValue(boat) && !anchorage.contains(boat);
    }

    public int locate(String boat) { // false: action=relocate subject=locateSkipper unrelated=hoistFlag
        for (var entry : berths.entrySet()) {
            if (entry.getValue().equals(boat)) {
                return entry.getKey();
            }
        }
        return -1;
    }

    public Optional<String> longestBoat() { // false: opposite=shortestBoat action=towLongestBoat subject=oldestBoat unrelated=sellIce
        return lengths.keySet().stream().max(Comparator.comparing(lengths::get));
    }

    public int waitingCount() { // false: action=admitWaiting subject=mooredCount unrelated=repairJetty
        return anchorage.size();
    }

    public void clearBerths() { // false: opposite=fillBerths action=numberBerths subject=clearLengths unrelated=forecastSwell
        berths.clear();
    }

    public List<String> mooredBoats() { // false: opposite=departedBoats action=launchBoats subject=stolenBoats unrelated=billChandler
        return berths.values().stream().sorted().toList();
    }
}
