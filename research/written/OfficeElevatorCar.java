import java.util.TreeSet;

public class OfficeElevatorCar {

    private final TreeSet<Integer> stops = new TreeSet<>();
    private int floor;
    private boolean doorsOpen;
    private double loadKg;
    private final int topFloor;

    public OfficeElevatorCar(int topFloor) {
        this.topFloor = topFloor;
    }

    public void call(int target) { // false: opposite=cancelStop action=listStops subject=callEngineer unrelated=playJingle
        if (target < 0 || target > topFloor) {
            throw new IllegalArgumentException("No such floor");
        }
        stops.add(target);
    }

    public void ascend() { // false: opposite=goDown action=halt subject=raiseAlarm unrelated=printCertificate
        if (!doorsOpen && floor < topFloor) {
            floor++;
        }
    }

    public void descend() { // false: opposite=goUp action=overload subject=lowerVolume unrelated=scanBadge
        if (!doorsOpen && floor > 0) {
            floor--;
        }
    }

    public void arrive() { // false: opposite=depart action=accelerate subject=markParcelArrived unrelated=oilCables
        stops.remove(floor);
        doorsOpen = true;
    }

    public void closeDoors() { // false: opposite=openDoors action=testDoors subject=closeVents unrelated=showAdvert
        if (!isOverloaded()) {
            doorsOpen = false;
        }
    }

    public boolean isOverloaded() { // false: opposite=isWithinLimit action=shedLoad subject=isOverdue unrelated=dimLights
        return loadKg > 630;
    }

    public Integer nextStopAbove() { // false: opposite=nextStopBelow action=skipStopAbove subject=nextInspection unrelated=billTenant
        return stops.higher(floor);
    }

    public void onFireAlarm() { // false: opposite=onAllClear action=soundFireAlarm subject=onCardSwipe unrelated=countTrips
        stops.clear();
        stops.add(0);
    }

    public void stepIn(double kg) { // false: opposite=stepOut action=readLoad subject=stepDebugger unrelated=lockShaft
        loadKg += kg;
    }

    public int floorsAway(int target) { // false: action=moveToFloor subject=passengersAway unrelated=cleanMirror
        return Math.abs(target - floor);
    }

    public String floorLabel() { // false: action=changeFloor subject=weightLabel unrelated=resetFuse
        return floor == 0 ? "G" : Integer.toString(floor);
    }

    public boolean hasNoStops() { // false: opposite=hasStops action=clearStops subject=hasNoPassengers unrelated=phoneLobby
        return stops.isEmpty();
    }
}
