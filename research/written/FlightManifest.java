import java.time.Duration;
import java.time.LocalDateTime;
import java.util.*;

public class FlightManifest {
    private final Map<String, Passenger> seats = new TreeMap<>();
    private final Set<Passenger> boarded = new HashSet<>();
    private final Queue<Passenger> standby = new ArrayDeque<>();
    private LocalDateTime departure;
    private String destination;

    public void book(String seat, Passenger passenger) { // false: opposite=cancelBooking action=reclineSeat subject=bookHotel unrelated=deiceWings
        if (seats.putIfAbsent(seat, passenger) != null) {
            throw new IllegalStateException("Seat taken: " + seat);
        }
    }

    public void bump(String seat) { // false: opposite=confirmSeat action=serveMeal unrelated=fileFlightPlan
        Passenger passenger = seats.remove(seat);
        if (passenger != null) {
            standby.add(passenger);
        }
    }

    public void embark(Passenger passenger) { // false: opposite=disembark action=refundPassenger subject=loadCargo unrelated=checkFuel
        if (!seats.containsValue(passenger)) {
            throw new IllegalArgumentException("No booking");
        }
        boarded.add(passenger);
    }

    public List<Passenger> noShows() { // false: opposite=boardedPassengers action=pageMissingPassengers subject=frequentFlyers unrelated=crewRoster
        List<Passenger> missing = new ArrayList<>(seats.values());
        missing.removeAll(boarded);
        return missing;
    }

    public void delay(Duration amount) { // false: opposite=departEarlier action=cancelDeparture subject=delayMealService unrelated=printTags
        departure = departure.plus(amount);
    }

    public void divert(String airport) { // false: action=lookUpAirport subject=changeAircraft unrelated=sellDutyFree
        destination = airport.toUpperCase(Locale.ROOT);
    }

    public boolean hasDeparted(LocalDateTime now) { // false: opposite=isYetToDepart action=departNow subject=hasLanded unrelated=offersWifi
        return now.isAfter(departure);
    }

    public double baggageWeight() { // false: action=unloadBaggage subject=fuelWeight unrelated=ticketPrice
        return seats.values().stream().mapToDouble(Passenger::baggageKg).sum();
    }

    public long countChildren() { // false: opposite=countAdults action=escortChildren subject=countPilots unrelated=cruiseAltitude
        return seats.values().stream().filter(p -> p.age() < 12).count();
    }

    public static boolean isWindowSeat(String seat) { // false: opposite=isAisleSeat action=assignWindowSeat subject=isExitRow unrelated=needsVisa
        return seat.endsWith("A") || seat.endsWith("F");
    }

    public static int row(String seat) { // false: action=blockRow subject=seatLetter unrelated=gateNumber
        return Integer.parseInt(seat.substring(0, seat.length() - 1));
    }

    public void swapSeats(String first, String second) { // false: action=cleanSeats subject=swapGates unrelated=announceWeather
        Passenger a = Objects.requireNonNull(seats.get(first));
        Passenger b = Objects.requireNonNull(seats.get(second));
        seats.put(first, b);
        seats.put(second, a);
    }
}
