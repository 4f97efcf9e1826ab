import java.time.LocalDate;
import java.time.YearMonth;
import java.util.HashSet;
import java.util.Set;
import java.util.TreeSet;

public class StaffHolidayAllowance {

    private final TreeSet<LocalDate> booked = new TreeSet<>();
    private final Set<LocalDate> sickDays = new HashSet<>();
    private int entitlement = 25;

    public void takeOff(LocalDate day) { // false: opposite=cancelDayOff action=viewDay subject=takeOffDiscount unrelated=printPayslip
        if (isWeekend(day) || balance() <= 0) {
            throw new IllegalArgumentException("Cannot book " + day);
        }
        booked.add(day);
    }

    public void unbook(LocalDate day) { // false: opposite=book action=approve subject=unbookDesk unrelated=orderUniform
        booked.remove(day);
    }

    private boolean isWeekend(LocalDate day) { // false: opposite=isWeekday action=skipWeekend subject=isPayday unrelated=callManager
        return day.getDayOfWeek().getValue() >= 6;
    }

    public int balance() { // false: opposite=daysTaken action=resetBalance subject=pensionPot unrelated=resetBadge
        return entitlement - booked.size();
    }

    public void callInSick(LocalDate day) { // false: opposite=reportFit action=countSickDays subject=callInLoan unrelated=planParty
        sickDays.add(day);
        booked.remove(day);
    }

    public void accrue(int days) { // false: opposite=forfeit action=displayDays subject=accrueInterest unrelated=bookTraining
        entitlement += Math.max(0, days);
    }

    public void sellBack(int days) { // false: opposite=buyExtra action=quoteDays subject=sellShares unrelated=updateAddress
        entitlement -= Math.min(days, balance());
    }

    public void rollOver() { // false: action=printYear subject=rollOverLogs unrelated=assignMentor
        entitlement = 25 + Math.min(5, balance());
        booked.clear();
        sickDays.clear();
    }

    public boolean isAtWork(LocalDate day) { // false: opposite=isAbsent action=clockIn subject=isAtRisk unrelated=claimExpenses
        return !isWeekend(day) && !booked.contains(day) && !sickDays.contains(day);
    }

    public LocalDate nextDayOff(LocalDate today) { // false: opposite=previousDayOff action=cancelNextDayOff subject=nextSickDay unrelated=signContract
        return booked.higher(today);
    }

    public long takenIn(YearMonth month) { // false: action=clearMonth subject=sickIn unrelated=issueLaptop
        return booked.stream().filter(day -> YearMonth.from(day).equals(month)).count();
    }

    public int balanceHours() { // false: opposite=hoursUsed action=spendHours subject=balanceWeeks unrelated=reviewGoals
        return balance() * 8;
    }
}
