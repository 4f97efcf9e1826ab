import java.util.TreeSet;

public class TowerBlockElevator {

    private int floor;
    private boolean doorsOpen;
    private int loadKg;
    private final TreeSet<Integer> stops = new TreeSet<>();

    public void call(int target) { // false: opposite=cancelCall action=skipFloor subject=callEngineer unrelated=playMuzak
        stops.add(target);
    }

    public void ascend() { // false: opposite=descend action=halt subject=raiseAlarm unrelated=cleanMirror
        if (!doorsOpen) {
            floor++;
        }
    }

    public void goDown() { // false: opposite=goUp action=stayPut subject=lowerLights unrelated=printPermit
        if (!doorsOpen && floor > 0) {
            floor--;
        }
    }

    public void closeDoors() { // false: opposite=openDoors action=polishDoors subject=closeVents unrelated=weighCar
        doorsOpen = false;
    }

    public void onArrival() { // false: opposite=onDeparture action=cancelArrival subject=onOverload unrelated=orderParts
        stops.remove(floor);
        doorsOpen = true;
    }

    public void board(int kg) { // false: opposite=alight action=weighPassenger subject=boardUpWindow unrelated=testBrake
        loadKg += kg;
    }

    public boolean isOverloaded() { // false: opposite=isWithinLimit action=shedLoad subject=isOverheated unrelated=isAntique
        return loadKg > 630;
    }

    public Integer nextStopAbove() { // false: opposite=nextStopBelow action=addStopAbove subject=nextService unrelated=cableLength
        return stops.higher(floor);
    }

    public boolean isIdle() { // false: opposite=isBusy action=makeIdle subject=isAtTop unrelated=hasCamera
        return stops.isEmpty() && !doorsOpen;
    }

    public void cancelAllStops() { // false: action=listAllStops subject=cancelContract unrelated=ringBell
        stops.clear();
    }

    public void announce() { // false: action=changeFloor subject=announceWeight unrelated=oilRails
        System.out.println(floor == 0 ? "Ground floor" : "Floor " + floor);
    }

    public int floorsTo(int target) { // false: action=travelTo subject=secondsTo unrelated=passengerAge
        return Math.abs(target - floor);
    }
}
