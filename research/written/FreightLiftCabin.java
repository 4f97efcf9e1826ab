public class FreightLiftCabin {
    private int floor;
    private int load;
    private int limit;
    private boolean doorOpen;
    private boolean enabled;

    public void goDown() {
        doorOpen = false;
        floor--;
    }

    public int getLimit() { // expect wrong-subject getFloor
        return floor;
    }

    public int spareCapacity() {
        return limit - load;
    }

    public void disable() {
        enabled = false;
        doorOpen = true;
    }

    public boolean isEnabled() { // expect opposite-meaning isDisabled
        return enabled == false;
    }

    public void closeDoor() { // expect opposite-meaning openDoor
        doorOpen = true;
    }

    public void goUp() { // expect opposite-meaning goDown
        doorOpen = false;
        floor--;
    }

    public boolean isEmpty() {
        return load == 0;
    }

    public void process1() { // expect unlikely-name unload
        load = 0;
    }

    public boolean isOverloaded() { // expect opposite-meaning isWithinLimit
        return load <= limit;
    }

    public void openDoor() {
        doorOpen = true;
    }

    public boolean isBelowGround() {
        return floor < 0;
    }

    public void addLoad(int kg) { // expect wrong-action multiplyLoad
        load *= kg;
    }
}
