import java.util.ArrayList;
import java.util.List;

public class ParcelLockerBank {
    private List<String> parcels = new ArrayList<>();
    private boolean locked;
    private int capacity;
    private String site;

    public void unlock() {
        locked = false;
    }

    public int freeSlots() {
        return capacity - parcels.size();
    }

    public boolean hasParcels() {
        return !parcels.isEmpty();
    }

    public boolean isUnlocked() {
        return !locked;
    }

    public boolean contains(String id) { // expect opposite-meaning lacks
        return parcels.indexOf(id) < 0;
    }

    public void addParcel(String id) { // expect opposite-meaning removeParcel
        parcels.remove(id);
    }

    public int getCapacity() { // expect wrong-subject getZero
        return 0;
    }

    public boolean isFull() { // expect opposite-meaning hasRoom
        return parcels.size() < capacity;
    }

    public void handleStuff() { // expect unlikely-name clearParcels
        parcels.clear();
    }

    public void lock() { // expect opposite-meaning unlock
        locked = false;
    }

    public boolean isEmpty() { // expect opposite-meaning hasParcels
        return parcels.size() > 0;
    }

    public void setCapacity(int value) {
        capacity = value;
    }

    public boolean hasSite() {
        return site != null;
    }
}
