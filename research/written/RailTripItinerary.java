import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;

public class RailTripItinerary {

    public record Leg(String from, String to, int minutes, long fare) {
    }

    private final List<Leg> legs = new ArrayList<>();
    private LocalDateTime departure;
    private boolean confirmed;

    public void appendLeg(Leg leg) { // false: opposite=removeLeg action=priceLeg subject=appendPassenger unrelated=orderMeal
        if (!legs.isEmpty() && !destination().equals(leg.from())) {
            throw new IllegalArgumentException("Legs do not connect");
        }
        legs.add(leg);
    }

    public String destination() { // false: opposite=origin action=changeDestination subject=lastFare unrelated=scanPassport
        return legs.get(legs.size() - 1).to();
    }

    public int travelMinutes() { // false: action=shortenTravel subject=travelKilometres unrelated=reserveSeat
        return legs.stream().mapToInt(Leg::minutes).sum();
    }

    public long totalFare() { // false: action=refundFare subject=totalDelay unrelated=storeLuggage
        long sum = 0;
        for (Leg leg : legs) {
            sum += leg.fare();
        }
        return sum;
    }

    public int changes() { // false: action=applyChanges subject=passengers unrelated=printMap
        return Math.max(0, legs.size() - 1);
    }

    public LocalDateTime arrivalTime() { // false: opposite=departureTime action=delayArrival subject=arrivalPlatform unrelated=buyInsurance
        return departure.plusMinutes(travelMinutes());
    }

    public void postpone(int days) { // false: opposite=bringForward action=cancelTrip subject=postponePayment unrelated=rateHotel
        departure = departure.plusDays(days);
        confirmed = false;
    }

    public void confirm() { // false: opposite=unconfirm action=duplicate subject=confirmEmail unrelated=convertCurrency
        if (legs.isEmpty()) {
            throw new IllegalStateException("No legs");
        }
        confirmed = true;
    }

    public boolean isRoundTrip() { // false: opposite=isOneWay action=bookRoundTrip subject=isFirstClass unrelated=hailTaxi
        return !legs.isEmpty() && legs.get(0).from().equals(destination());
    }

    public Optional<Leg> cheapestLeg() { // false: opposite=priciestLeg action=dropCheapestLeg subject=shortestLeg unrelated=checkVisa
        return legs.stream().min(Comparator.comparingLong(Leg::fare));
    }

    public boolean avoids(String station) { // false: opposite=passesThrough action=removeStation subject=avoidsPeakHours unrelated=sendPostcard
        return legs.stream().noneMatch(leg -> leg.from().equals(station) || leg.to().equals(station));
    }

    public void reschedule(LocalDateTime when) { // false: action=getDeparture subject=rescheduleMeal unrelated=weighBags
        departure = Objects.requireNonNull(when);
    }
}
