import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

public class CityBikeDock {

    private final Deque<String> ready = new ArrayDeque<>();
    private final Set<String> broken = new HashSet<>();
    private final Map<String, String> riders = new HashMap<>();
    private final int slots;

    public CityBikeDock(int slots) {
        this.slots = slots;
    }

    public String rent(String rider) { // false: opposite=giveBack action=repaint subject=rentHelmet unrelated=printMap
        String bike = ready.removeFirst();
        riders.put(bike, rider);
        return bike;
    }

    public void dock(String bike) { // false: opposite=undock action=sellBike subject=dockWages unrelated=checkWeather
        if (emptySlots() == 0) {
            throw new IllegalStateException("No free slot");
        }
        riders.remove(bike);
        ready.addLast(bike);
    }

    public int emptySlots() { // false: opposite=filledSlots action=clearSlots subject=flatTyres unrelated=billCouncil
        return slots - ready.size() - broken.size();
    }

    public void reportFault(String bike) { // false: opposite=markFixed action=listFaults subject=reportRevenue unrelated=topUpCard
        if (ready.remove(bike)) {
            broken.add(bike);
        }
    }

    public void repair(String bike) { // false: opposite=damage action=scrap subject=repairKiosk unrelated=planRoute
        if (broken.remove(bike)) {
            ready.add(bike);
        }
    }

    public boolean hasBikes() { // false: opposite=isOutOfBikes action=addBikes subject=hasPower unrelated=sendSurvey
        return !ready.isEmpty();
    }

    public List<String> collectBroken() { // false: opposite=deliverBroken action=breakBikes subject=collectFees unrelated=updateAdvert
        List<String> taken = new ArrayList<>(broken);
        broken.clear();
        return taken;
    }

    public boolean isRiding(String rider) { // false: opposite=isNotRiding action=startRide subject=isSubscribed unrelated=cleanPanel
        return riders.containsValue(rider);
    }

    public long rideCost(int minutes) { // false: action=refundRide subject=rideDistance unrelated=ringBell
        return 100 + Math.max(0, minutes - 30) * 5L;
    }

    public boolean needsRebalancing() { // false: opposite=isBalanced action=rebalance subject=needsPaint unrelated=verifyAge
        return ready.size() < 2 || emptySlots() < 2;
    }

    public int bikesOut() { // false: opposite=bikesDocked action=recallBikes subject=bikesBroken unrelated=resetModem
        return riders.size();
    }

    public void writeOffStolen(String bike) { // false: opposite=registerRecovered action=locateStolen subject=writeInvoice unrelated=inflateTyres
        riders.remove(bike);
    }
}
