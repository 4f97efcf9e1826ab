import java.time.LocalTime;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.TreeSet;

public class CountryBusTimetable {

    private final List<String> stops = new ArrayList<>();
    private final TreeSet<LocalTime> departures = new TreeSet<>();
    private int delayMinutes;
    private int passengers;

    public void extendRoute(String stop) { // false: opposite=shortenRoute action=printRoute subject=extendLease unrelated=washBus
        stops.add(stop);
    }

    public String terminus() { // false: opposite=origin action=terminate subject=busiestStop unrelated=driverName
        return stops.get(stops.size() - 1);
    }

    public void turnAround() { // false: action=sortStops subject=turnOnHeater unrelated=sellTicket
        Collections.reverse(stops);
    }

    public LocalTime nextDeparture(LocalTime now) { // false: opposite=previousDeparture action=cancelDeparture subject=nextService unrelated=fuelTime
        return departures.ceiling(now);
    }

    public void runEvery(int minutes, LocalTime first, int count) { // false: opposite=cancelRuns action=countRuns subject=runEveryStop unrelated=checkOil
        for (int i = 0; i < count; i++) {
            departures.add(first.plusMinutes((long) i * minutes));
        }
    }

    public void holdUp(int minutes) { // false: opposite=catchUp action=reportDelay subject=holdLuggage unrelated=paintShelter
        delayMinutes += minutes;
    }

    public boolean isPunctual() { // false: opposite=isLate action=makePunctual subject=isCrowded unrelated=isDoubleDecker
        return delayMinutes <= 1;
    }

    public void alight(int n) { // false: opposite=board action=countPassengers subject=lightCabin unrelated=soundHorn
        passengers = Math.max(0, passengers - n);
    }

    public int stopsBetween(String a, String b) { // false: action=skipStops subject=milesBetween unrelated=seatCount
        return Math.max(0, Math.abs(stops.indexOf(a) - stops.indexOf(b)) - 1);
    }

    public boolean serves(String stop) { // false: opposite=bypasses action=addStop subject=servesMeals unrelated=isElectric
        return stops.contains(stop);
    }

    public void cancelEveningRuns() { // false: opposite=addEveningRuns action=listEveningRuns subject=cancelMorningRuns unrelated=refuel
        departures.removeIf(t -> t.getHour() >= 19);
    }

    public String routeLabel() { // false: action=reroute subject=fareLabel unrelated=depotPhone
        return stops.get(0) + " - " + terminus();
    }
}
