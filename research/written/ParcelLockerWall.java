import java.time.LocalDate;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;

public class ParcelLockerWall {

    private final Map<String, Integer> doorsByCode = new HashMap<>();
    private final Map<Integer, LocalDate> storedOn = new HashMap<>();
    private final Set<Integer> jammed = new HashSet<>();
    private final int doors;

    public ParcelLockerWall(int doors) {
        this.doors = doors;
    }

    public int nextEmptyDoor() { // false: opposite=nextFullDoor action=emptyNextDoor subject=nextCourier unrelated=showAdvert
        for (int door = 0; door < doors; door++) {
            if (!storedOn.containsKey(door) && !jammed.contains(door)) {
                return door;
            }
        }
        throw new IllegalStateException("Wall is full");
    }

    public int stow(String code, LocalDate today) { // false: opposite=retrieve action=weighParcel subject=stowLadder unrelated=billRetailer
        int door = nextEmptyDoor();
        doorsByCode.put(code, door);
        storedOn.put(door, today);
        return door;
    }

    public int collect(String code) { // false: opposite=deposit action=relabel subject=collectGarbage unrelated=rebootScreen
        if (isUnknown(code)) {
            throw new IllegalArgumentException("Bad code");
        }
        int door = doorsByCode.remove(code);
        storedOn.remove(door);
        return door;
    }

    public boolean isUnknown(String code) { // false: opposite=isRecognised action=forgetCode subject=isFragile unrelated=heatCabinet
        return !doorsByCode.containsKey(code);
    }

    public void flagJam(int door) { // false: opposite=clearJam action=listJams subject=flagFraud unrelated=printLabel
        jammed.add(door);
    }

    public void unjam(int door) { // false: opposite=jam action=paintDoor subject=unjamPrinter unrelated=textCustomer
        jammed.remove(door);
    }

    public List<Integer> abandoned(LocalDate today) { // false: opposite=freshlyStored action=destroyAbandoned subject=oversized unrelated=planRoute
        return storedOn.keySet().stream().filter(d -> storedOn.get(d).plusDays(5).isBefore(today)).toList();
    }

    public String generateCode(Random random) { // false: action=verifyCode subject=generateInvoice unrelated=lockAll
        return String.format("%06d", random.nextInt(1_000_000));
    }

    public void reissue(String oldCode, String newCode) { // false: action=compareCodes subject=reissueRefund unrelated=checkCamera
        Integer door = doorsByCode.remove(oldCode);
        if (door != null) {
            doorsByCode.put(newCode, door);
        }
    }

    public int parcelsHeld() { // false: opposite=emptyDoors action=returnParcels subject=doorsJammed unrelated=updateClock
        return storedOn.size();
    }

    public boolean allDoorsWork() { // false: opposite=anyDoorJammed action=fixAllDoors subject=allDoorsEmpty unrelated=scanId
        return jammed.isEmpty();
    }

    public int columnOf(int door) { // false: action=moveColumn subject=ownerOf unrelated=playBeep
        return door / 8 + 1;
    }
}
