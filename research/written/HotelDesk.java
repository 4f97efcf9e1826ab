import java.time.LocalDate;
import java.time.temporal.ChronoUnit;
import java.util.*;

public class HotelDesk {
    private final Map<Integer, String> guests = new HashMap<>();
    private final Map<Integer, Double> bills = new HashMap<>();
    private final Set<Integer> dirtyRooms = new TreeSet<>();
    private final List<Integer> rooms;

    public HotelDesk(List<Integer> rooms) {
        this.rooms = rooms;
    }

    public void checkIn(int room, String guest) { // false: opposite=evictGuest action=surveyGuest subject=checkInLuggage unrelated=orderBreakfast
        if (!isVacant(room) || dirtyRooms.contains(room)) {
            throw new IllegalStateException("Room not ready");
        }
        guests.put(room, guest);
    }

    public double checkOut(int room) { // false: opposite=registerArrival action=extendStay unrelated=poolTemperature
        guests.remove(room);
        dirtyRooms.add(room);
        Double bill = bills.remove(room);
        return bill == null ? 0 : bill;
    }

    public boolean isVacant(int room) { // false: opposite=isOccupied action=vacate subject=isClean unrelated=hasSeaView
        return !guests.containsKey(room);
    }

    public void charge(int room, double amount) { // false: opposite=refund action=quotePrice subject=chargeBattery unrelated=callTaxi
        bills.merge(room, amount, Double::sum);
    }

    public void comp(int room) { // false: opposite=addSurcharge action=printBill unrelated=setWakeUpCall
        bills.put(room, 0.0);
    }

    public void markClean(int room) { // false: opposite=markDirty action=askWhetherClean subject=markSmoking unrelated=encodeKeyCard
        dirtyRooms.remove(room);
    }

    public List<Integer> freeRooms() { // false: opposite=takenRooms action=bookAllRooms subject=freeParkingSpots unrelated=staffRota
        return rooms.stream().filter(this::isVacant).toList();
    }

    public OptionalInt locate(String guest) { // false: action=relocate subject=locateLuggage unrelated=starRating
        for (Map.Entry<Integer, String> entry : guests.entrySet()) {
            if (entry.getValue().equalsIgnoreCase(guest)) {
                return OptionalInt.of(entry.getKey());
            }
        }
        return OptionalInt.empty();
    }

    public static long nights(LocalDate arrival, LocalDate departure) { // false: action=cancelNights subject=hoursOfStay unrelated=cityTax
        return ChronoUnit.DAYS.between(arrival, departure);
    }

    public static int floor(int room) { // false: action=renumberRoom subject=bedCount unrelated=minibarPrice
        return room / 100;
    }

    public double totalOwed() { // false: opposite=totalPaid action=collectOwed subject=totalGuests unrelated=reviewScore
        return bills.values().stream().mapToDouble(Double::doubleValue).sum();
    }

    public void validateDates(LocalDate arrival, LocalDate departure) { // false: action=swapDates subject=validatePassport unrelated=restockTowels
        if (!departure.isAfter(arrival)) {
            throw new IllegalArgumentException("Departure must follow arrival");
        }
    }
}
