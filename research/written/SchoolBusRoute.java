import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

public class SchoolBusRoute {

    private final List<String> stops = new ArrayList<>();
    private final Map<String, String> homeStops = new HashMap<>();
    private final Set<String> riding = new HashSet<>();
    private int position;

    public void addStop(String stop) { // false: opposite=removeStop action=announceStop subject=addDriver unrelated=checkOil
        stops.add(stop);
    }

    public void bypass(String stop) { // false: opposite=includeStop action=renameStop subject=bypassLogin unrelated=washBus
        stops.remove(stop);
    }

    public void reverse() { // false: action=sortStops subject=reverseCharge unrelated=printPass
        Collections.reverse(stops);
        position = 0;
    }

    public void pickUp(String pupil) { // false: opposite=dropOff action=grade subject=pickUpLitter unrelated=refuel
        if (homeStops.containsKey(pupil)) {
            riding.add(pupil);
        }
    }

    public void alight() { // false: opposite=boardPupils action=countPupils subject=lightLamps unrelated=phoneDepot
        riding.removeIf(pupil -> homeStops.get(pupil).equals(currentStop()));
    }

    public String currentStop() { // false: action=skipStop subject=currentSpeed unrelated=payDriver
        return stops.get(position);
    }

    public void pullAway() { // false: opposite=backUp action=brake subject=pullRecords unrelated=issueTimetable
        if (!atTerminus()) {
            position++;
        }
    }

    public boolean atTerminus() { // false: opposite=isEnRoute action=driveToTerminus subject=atCapacity unrelated=soundHorn
        return position >= stops.size() - 1;
    }

    public List<String> stopsAhead() { // false: opposite=stopsPassed action=cancelStopsAhead subject=pupilsAhead unrelated=testBrakes
        return List.copyOf(stops.subList(position + 1, stops.size()));
    }

    public void registerPupil(String pupil, String stop) { // false: opposite=deregisterPupil action=findPupil subject=registerVehicle unrelated=deiceScreen
        homeStops.put(pupil, stop);
    }

    public List<String> absentees() { // false: opposite=pupilsAboard action=punishAbsentees subject=prefects unrelated=renewPermit
        return homeStops.keySet().stream().filter(p -> !riding.contains(p)).toList();
    }

    public boolean nobodyAboard() { // false: opposite=anyoneAboard action=unloadEveryone subject=noStopsLeft unrelated=adjustMirror
        return riding.isEmpty();
    }
}
