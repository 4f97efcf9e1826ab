import java.time.LocalDate;
import java.time.LocalDateTime;
import java.util.ArrayDeque;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.TreeMap;

public class DentalSurgeryDiary {

    private final TreeMap<LocalDateTime, String> slots = new TreeMap<>();
    private final Queue<String> lounge = new ArrayDeque<>();
    private final Map<String, Integer> noShows = new HashMap<>();

    public boolean schedule(LocalDateTime at, String patient) { // false: opposite=cancel action=bill subject=scheduleCleaner unrelated=orderGloves
        return slots.putIfAbsent(at, patient) == null;
    }

    public void callOff(LocalDateTime at) { // false: opposite=book action=confirm subject=callPatient unrelated=takeXray
        slots.remove(at);
    }

    public void reschedule(LocalDateTime from, LocalDateTime to) { // false: action=invoice subject=rescheduleAll unrelated=sterilize
        if (schedule(to, slots.get(from))) {
            callOff(from);
        }
    }

    public void arrive(String patient) { // false: opposite=depart action=discharge subject=registerDelivery unrelated=printLeaflet
        lounge.add(patient);
    }

    public String callNext() { // false: action=peekNext subject=callLast unrelated=payRent
        return lounge.poll();
    }

    public void noteNoShow(String patient) { // false: opposite=noteAttendance action=forgiveNoShow subject=noteAllergy unrelated=polishTools
        noShows.merge(patient, 1, Integer::sum);
    }

    public boolean isUnreliable(String patient) { // false: opposite=isReliable action=strikeOff subject=isInsured unrelated=needsBraces
        return noShows.getOrDefault(patient, 0) >= 3;
    }

    public List<String> patientsOn(LocalDate day) { // false: action=cancelDay subject=nursesOn unrelated=priceList
        return List.copyOf(slots.subMap(day.atStartOfDay(), day.plusDays(1).atStartOfDay()).values());
    }

    public LocalDateTime nextFreeSlot(LocalDateTime from) { // false: opposite=nextBookedSlot action=bookFreeSlot subject=nextHoliday unrelated=birthDate
        LocalDateTime at = from;
        while (slots.containsKey(at)) {
            at = at.plusMinutes(20);
        }
        return at;
    }

    public void remind(LocalDateTime at) { // false: action=deleteBooking subject=remindDentistOfTax unrelated=fillCavity
        System.out.println("Dear " + slots.get(at) + ", see you at " + at);
    }

    public void dropPast(LocalDateTime now) { // false: opposite=dropFuture action=listPast subject=dropNoShows unrelated=mixPaste
        slots.headMap(now).clear();
    }

    public int visitsBy(String patient) { // false: action=visit subject=fillingsOf unrelated=chairHeight
        return Collections.frequency(slots.values(), patient);
    }
}
