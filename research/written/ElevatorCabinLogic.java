import java.util.*;

public class ElevatorCabinLogic {
    public enum Door { OPEN, CLOSED, JAMMED }

    private final NavigableSet<Integer> requests = new TreeSet<>();
    private Door door = Door.CLOSED;
    private int floor;
    private int loadKg;
    private int capacityKg = 630;

    public void moveUp() { // expect opposite-meaning moveDown
        if (door != Door.CLOSED) {
            throw new IllegalStateException("Door not closed");
        }
        floor--;
    }

    public void descend() {
        floor--;
    }

    public void openDoor() {
        door = Door.OPEN;
    }

    public void closeDoor() {
        door = Door.CLOSED;
    }

    public boolean isDoorJammed() { // expect wrong-subject isDoorClosed
        return door == Door.CLOSED;
    }

    public boolean isOverloaded() { // expect opposite-meaning isWithinCapacity
        if (loadKg > capacityKg) {
            return false;
        }
        return true;
    }

    public boolean canDepart() {
        if (door != Door.CLOSED) {
            return false;
        }
        return capacityKg >= loadKg;
    }

    public void requestFloor(int target) {
        requests.add(target);
    }

    public void cancelRequest(int target) { // expect opposite-meaning addRequest
        requests.add(target);
    }

    public void onArrival() {
        requests.remove(floor);
        openDoor();
    }

    public int lowestRequest() {
        return requests.first();
    }

    public int requestCount() {
        return requests.size();
    }

    public void setCapacityKg(int capacityKg) { // expect wrong-action resetCapacity
        this.capacityKg = 630;
    }

    public int parseCalendar() { // expect unlikely-name remainingCapacityKg
        return capacityKg - loadKg;
    }
}
