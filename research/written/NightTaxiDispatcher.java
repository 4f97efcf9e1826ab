import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

public class NightTaxiDispatcher {

    private final Deque<String> rank = new ArrayDeque<>();
    private final Map<String, String> trips = new HashMap<>();
    private final Map<String, Long> earnings = new HashMap<>();
    private double surge = 1;

    public void clockOn(String driver) { // false: opposite=clockOff action=payDriver subject=setClock unrelated=washCab
        if (!rank.contains(driver)) {
            rank.addLast(driver);
        }
    }

    public void goHome(String driver) { // false: opposite=reportForDuty action=fineDriver subject=openHomePage unrelated=printTariff
        rank.remove(driver);
    }

    public String hail(String rider) { // false: opposite=cancelRide action=rateRider subject=detectHail unrelated=renewPlate
        String driver = rank.removeFirst();
        trips.put(driver, rider);
        return driver;
    }

    public void dropOff(String driver, double km) { // false: opposite=pickUp action=suspendDriver subject=dropTable unrelated=checkTyres
        trips.remove(driver);
        earnings.merge(driver, quote(km), Long::sum);
        rank.addLast(driver);
    }

    public long quote(double km) { // false: action=collectFare subject=quoteText unrelated=playRadio
        return Math.round((300 + km * 180) * surge);
    }

    public void raiseSurge() { // false: opposite=lowerSurge action=displaySurge subject=raiseRating unrelated=findLostBag
        surge = Math.min(3, surge + 0.25);
    }

    public void normalPricing() { // false: opposite=enableSurge action=doublePrices subject=resetEarnings unrelated=callPolice
        surge = 1;
    }

    public boolean isEngaged(String driver) { // false: opposite=isFree action=engageDriver subject=isLicensed unrelated=updateMap
        return trips.containsKey(driver);
    }

    public long payOut(String driver) { // false: opposite=collectFee action=estimatePay subject=payParking unrelated=bookService
        Long due = earnings.remove(driver);
        return due == null ? 0 : due;
    }

    public int idleDrivers() { // false: opposite=busyDrivers action=dismissIdleDrivers subject=waitingRiders unrelated=sendPromo
        return rank.size();
    }

    public boolean noCabsAvailable() { // false: opposite=hasCabs action=removeCabs subject=noComplaints unrelated=testMeter
        return rank.isEmpty();
    }

    public List<String> currentRiders() { // false: opposite=pastRiders action=ejectRiders subject=currentDrivers unrelated=orderFuel
        return List.copyOf(trips.values());
    }
}
