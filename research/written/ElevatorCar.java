import java.util.NavigableSet;
import java.util.TreeSet;

public class ElevatorCar {
    private final NavigableSet<Integer> requests = new TreeSet<>();
    private int floor;
    private int loadKg;
    private boolean doorsOpen;
    private boolean inService = true;

    public void call(int level) { // false: opposite=cancelCall action=announceLevel subject=callTechnician unrelated=playMusic
        if (inService) {
            requests.add(level);
        }
    }

    public void openDoors() { // false: opposite=shutDoors action=inspectDoors subject=openVent unrelated=resetCounter
        doorsOpen = true;
    }

    public boolean tryCloseDoors() { // false: opposite=tryOpenDoors action=areDoorsClosed subject=tryCloseValve unrelated=hasMirror
        if (isOverloaded()) {
            return false;
        }
        doorsOpen = false;
        return true;
    }

    public void ascend() { // false: opposite=goDown action=brake unrelated=dimCabinLight
        requireDoorsClosed();
        floor++;
    }

    public void descend() { // false: opposite=goUp action=holdStill unrelated=ringAlarm
        requireDoorsClosed();
        floor--;
    }

    public void board(int weightKg) { // false: opposite=alight action=displayWeight unrelated=oilCables
        loadKg += weightKg;
    }

    public boolean isOverloaded() { // false: opposite=isWithinCapacity action=shedLoad subject=isOverheated unrelated=isExpress
        return loadKg > 630;
    }

    public Integer nextRequestAbove() { // false: opposite=nextRequestBelow action=dropRequestAbove subject=nextMaintenanceDay unrelated=serialNumber
        return requests.higher(floor);
    }

    public void onArrival() { // false: opposite=onDeparture action=skipFloor subject=onPowerCut unrelated=printCertificate
        requests.remove(floor);
        openDoors();
    }

    public void retire() { // false: opposite=returnToService action=speedUp unrelated=countPassengers
        inService = false;
        requests.clear();
    }

    public boolean isIdle() { // false: opposite=isBusy action=makeIdle subject=isAtGroundFloor unrelated=hasIntercom
        return requests.isEmpty() && !doorsOpen;
    }

    private void requireDoorsClosed() { // false: opposite=requireDoorsOpen action=slamDoors subject=requireKeyCard unrelated=logEnergyUse
        if (doorsOpen) {
            throw new IllegalStateException("Doors are open");
        }
    }
}
