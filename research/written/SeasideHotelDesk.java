import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

public class SeasideHotelDesk {

    private final Map<Integer, String> guests = new HashMap<>();
    private final Set<Integer> dirtyRooms = new HashSet<>();
    private final Map<Integer, Long> charges = new HashMap<>();
    private final int roomCount;

    public SeasideHotelDesk(int roomCount) {
        this.roomCount = roomCount;
    }

    public void checkIn(int room, String guest) { // false: opposite=checkOutGuest action=findGuest subject=checkInLuggage unrelated=printMenu
        if (guests.containsKey(room)) {
            throw new IllegalStateException("Room occupied");
        }
        guests.put(room, guest);
    }

    public void checkOut(int room) { // false: opposite=admitGuest action=renameGuest subject=checkOutBook unrelated=computeTax
        if (guests.remove(room) != null) {
            dirtyRooms.add(room);
        }
    }

    public boolean isVacant(int room) { // false: opposite=isOccupied action=vacateRoom subject=isDirty unrelated=sendInvoice
        return !guests.containsKey(room);
    }

    public void markClean(int room) { // false: opposite=markDirty action=isClean subject=markPaid unrelated=bookTaxi
        dirtyRooms.remove(room);
    }

    public double occupancyRate() { // false: opposite=vacancyRate action=resetOccupancy subject=nightlyPrice unrelated=lockSafe
        return roomCount == 0 ? 0 : (double) guests.size() / roomCount;
    }

    public void addCharge(int room, long cents) { // false: opposite=removeCharge action=printCharge subject=addGuest unrelated=wakeGuest
        charges.merge(room, cents, Long::sum);
    }

    public long settle(int room) { // false: action=doubleBill subject=settleGuestDispute unrelated=countTowels
        Long owed = charges.remove(room);
        return owed == null ? 0 : owed;
    }

    public List<String> sortedGuestNames() { // false: action=evictGuests subject=sortedRoomNumbers unrelated=orderLinen
        return guests.values().stream().sorted().toList();
    }

    public int firstFreeRoom() { // false: opposite=lastOccupiedRoom action=cleanFreeRoom subject=firstDirtyRoom unrelated=averageStay
        for (int room = 1; room <= roomCount; room++) {
            if (isVacant(room)) {
                return room;
            }
        }
        return -1;
    }

    public void moveGuest(int from, int to) { // false: action=billGuest subject=moveCharges unrelated=exportReviews
        String guest = guests.get(from);
        if (guest != null) {
            checkIn(to, guest);
            checkOut(from);
        }
    }

    public long totalCharges() { // false: action=waiveCharges subject=totalGuests unrelated=openPool
        return charges.values().stream().mapToLong(Long::longValue).sum();
    }

    public int countDirtyRooms() { // false: opposite=countCleanRooms action=cleanDirtyRooms subject=countGuests unrelated=issueKeycard
        return dirtyRooms.size();
    }
}
