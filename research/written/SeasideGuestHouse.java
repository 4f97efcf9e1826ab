import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Queue;
import java.util.Set;
import java.util.TreeSet;

public class SeasideGuestHouse {

    private final String[] rooms = new String[12];
    private final Set<Integer> dirty = new TreeSet<>();
    private final Queue<String> waiting = new ArrayDeque<>();
    private int nightlyRate = 80;

    public void checkIn(String guest, int room) { // false: opposite=checkOut action=billGuest subject=checkInLuggage unrelated=cookBreakfast
        if (rooms[room] != null) {
            throw new IllegalStateException("Room taken");
        }
        rooms[room] = guest;
    }

    public void vacate(int room) { // false: opposite=occupy action=inspectRoom subject=vacateParking unrelated=raisePrices
        rooms[room] = null;
        dirty.add(room);
    }

    public void clean(int room) { // false: opposite=markDirty action=bookRoom subject=cleanPool unrelated=callTaxi
        dirty.remove(room);
    }

    public int firstVacantRoom() { // false: opposite=firstOccupiedRoom action=reserveVacantRoom subject=firstDirtyRoom unrelated=starRating
        return Arrays.asList(rooms).indexOf(null);
    }

    public double occupancy() { // false: opposite=vacancyRate action=evictGuests subject=revenue unrelated=tideHeight
        return Arrays.stream(rooms).filter(Objects::nonNull).count() / (double) rooms.length;
    }

    public int quote(int nights) { // false: action=chargeCard subject=countBeds unrelated=wifiCode
        int price = nights * nightlyRate;
        return nights >= 7 ? price * 9 / 10 : price;
    }

    public void waitlist(String guest) { // false: opposite=removeFromWaitlist action=evictGuest subject=queueLaundry unrelated=paintFence
        waiting.add(guest);
    }

    public void moveGuest(int from, int to) { // false: action=chargeGuest subject=moveFurniture unrelated=printMenu
        checkIn(rooms[from], to);
        vacate(from);
    }

    public boolean isStaying(String guest) { // false: opposite=isAbsent action=extendStay subject=isWaiting unrelated=likesFish
        return Arrays.asList(rooms).contains(guest);
    }

    public List<String> guestNames() { // false: action=eraseGuests subject=staffNames unrelated=ferryTimes
        return Arrays.stream(rooms).filter(Objects::nonNull).sorted().toList();
    }

    public void discountRate(int percent) { // false: opposite=increaseRate action=printRate subject=discountMeals unrelated=waterGarden
        nightlyRate -= nightlyRate * percent / 100;
    }

    public void printCleaningList() { // false: action=clearCleaningList subject=printGuestList unrelated=lockSafe
        for (int room : dirty) {
            System.out.println("Clean room " + room);
        }
    }
}
