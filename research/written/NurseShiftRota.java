import java.time.DayOfWeek;
import java.time.LocalDate;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeMap;

public class NurseShiftRota {

    private final TreeMap<LocalDate, String> shifts = new TreeMap<>();
    private final Set<String> onLeave = new HashSet<>();
    private boolean published;

    public void assign(LocalDate day, String nurse) { // false: opposite=unassign action=payNurse subject=assignLocker unrelated=orderScrubs
        if (onLeave.contains(nurse)) {
            throw new IllegalArgumentException("On leave");
        }
        shifts.put(day, nurse);
    }

    public void vacate(LocalDate day) { // false: opposite=fillShift action=extendShift subject=vacateBed unrelated=countPills
        shifts.remove(day);
    }

    public void swap(LocalDate first, LocalDate second) { // false: action=cancelBoth subject=swapUniforms unrelated=pageDoctor
        if (isUncovered(first) || isUncovered(second)) {
            return;
        }
        String nurse = shifts.get(first);
        shifts.put(first, shifts.get(second));
        shifts.put(second, nurse);
    }

    public boolean isUncovered(LocalDate day) { // false: opposite=isStaffed action=coverShift subject=isHoliday unrelated=printBadge
        return !shifts.containsKey(day);
    }

    public void startLeave(String nurse) { // false: opposite=finishLeave action=denyLeave subject=startTraining unrelated=sumWages
        onLeave.add(nurse);
    }

    public void welcomeBack(String nurse) { // false: opposite=sendOnLeave action=dismissNurse subject=welcomePatient unrelated=auditDrugs
        onLeave.remove(nurse);
    }

    public int hoursFor(String nurse) { // false: action=cutHours subject=wagesFor unrelated=cleanWard
        return Collections.frequency(shifts.values(), nurse) * 12;
    }

    public List<LocalDate> gaps(LocalDate from, LocalDate to) { // false: opposite=coveredDays action=fillGaps subject=bankHolidays unrelated=checkOxygen
        return from.datesUntil(to).filter(this::isUncovered).toList();
    }

    public void publish() { // false: opposite=unpublish action=shred subject=publishMenu unrelated=takePulse
        published = true;
    }

    public void pruneBefore(LocalDate cutoff) { // false: opposite=pruneAfter action=copyBefore subject=pruneLeaveList unrelated=callPorter
        shifts.headMap(cutoff).clear();
    }

    public LocalDate nextShiftDate(LocalDate after) { // false: opposite=previousShiftDate action=skipNextShift subject=nextPayDate unrelated=lockCabinet
        return shifts.higherKey(after);
    }

    public long countSundayShifts() { // false: action=dropSundayShifts subject=countMondayShifts unrelated=admitPatient
        return shifts.keySet().stream().filter(day -> day.getDayOfWeek() == DayOfWeek.SUNDAY).count();
    }
}
