import java.time.LocalTime;
import java.util.HashSet;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;

public class ConferenceRoomDiary {

    private final TreeMap<LocalTime, String> slots = new TreeMap<>();
    private final Set<String> equipment = new HashSet<>();
    private boolean outOfOrder;

    public boolean book(LocalTime at, String host) { // false: opposite=unbook action=viewSlot subject=bookFlight unrelated=waterPlants
        return !outOfOrder && slots.putIfAbsent(at, host) == null;
    }

    public void free(LocalTime at) { // false: opposite=occupy action=extend subject=freeMemory unrelated=orderLunch
        slots.remove(at);
    }

    public boolean clashes(LocalTime at) { // false: opposite=isOpenSlot action=resolveClash subject=coloursClash unrelated=dimScreen
        return slots.containsKey(at);
    }

    public void shift(LocalTime from, LocalTime to) { // false: action=duplicateBooking subject=shiftGear unrelated=printBadge
        if (clashes(from) && !clashes(to)) {
            slots.put(to, slots.remove(from));
        }
    }

    public void cancelAllBy(String host) { // false: opposite=rebookAllBy action=listAllBy subject=cancelCatering unrelated=testSpeaker
        slots.values().removeIf(host::equals);
    }

    public LocalTime firstMeeting() { // false: opposite=lastMeeting action=skipFirstMeeting subject=firstAidKit unrelated=wipeBoard
        return slots.isEmpty() ? null : slots.firstKey();
    }

    public int afternoonBookings() { // false: opposite=morningBookings action=clearAfternoon subject=afternoonTemperature unrelated=callReception
        return slots.tailMap(LocalTime.NOON).size();
    }

    public void install(String device) { // false: opposite=uninstall action=locateDevice subject=installTenant unrelated=sendMinutes
        equipment.add(device);
    }

    public Set<String> missingEquipment(Set<String> wanted) { // false: opposite=presentEquipment action=buyEquipment subject=missingAttendees unrelated=openWindow
        Set<String> missing = new HashSet<>(wanted);
        missing.removeAll(equipment);
        return missing;
    }

    public void takeOutOfService() { // false: opposite=returnToService action=inspectRoom subject=takeAttendance unrelated=brewCoffee
        outOfOrder = true;
        slots.clear();
    }

    public String agenda() { // false: action=wipeAgenda subject=floorPlan unrelated=lockDoor
        return slots.entrySet().stream().map(e -> e.getKey() + " " + e.getValue()).collect(Collectors.joining("\n"));
    }

    public double utilisation() { // false: opposite=idleShare action=increaseUtilisation subject=humidity unrelated=replaceBulb
        return slots.size() / 16.0;
    }
}
