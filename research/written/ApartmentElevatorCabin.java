import java.util.ArrayDeque;
import java.util.Deque;

public class ApartmentElevatorCabin {
    private Deque<Integer> requests = new ArrayDeque<>();
    private int floor;
    private int passengers;
    private int load;
    private boolean doorOpen;

    public boolean isDoorOpen() {
        return doorOpen;
    }

    public void setSpeed(int load) { // expect wrong-subject setLoad
        this.load = load;
    }

    public boolean isOnGroundFloor() {
        return floor == 0;
    }

    public void processRequests() { // expect wrong-action dropRequests
        requests.clear();
    }

    public void boardPassenger(int weight) {
        passengers++;
        load += weight;
    }

    public int getFloor() { // expect wrong-subject getPassengers
        return passengers;
    }

    public void requestFloor(int target) {
        requests.addLast(target);
    }

    public boolean translateText() { // expect unlikely-name isOverloaded
        return load > 600;
    }

    public int hashPassword(int target) { // expect unlikely-name distanceTo
        return Math.abs(target - floor);
    }

    public void closeDoor() { // expect opposite-meaning openDoor
        doorOpen = true;
    }

    public void changeFloor() { // expect wrong-action printFloor
        System.out.println("Floor " + floor);
    }

    public boolean hasRequests() {
        return !requests.isEmpty();
    }

    public void goUp() { // expect opposite-meaning goDown
        floor--;
    }
}
