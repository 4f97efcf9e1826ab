import java.time.LocalDate;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

public class DentalRecallList {

    private final Map<String, LocalDate> checkups = new HashMap<>();
    private final Map<String, Set<Integer>> fillings = new HashMap<>();
    private final Map<String, Integer> missed = new HashMap<>();

    public void seen(String patient, LocalDate today) { // false: opposite=markMissed action=billPatient subject=seenMessage unrelated=orderFloss
        checkups.put(patient, today);
        missed.remove(patient);
    }

    public void fill(String patient, int tooth) { // false: opposite=removeFilling action=whiten subject=fillForm unrelated=printRota
        fillings.computeIfAbsent(patient, key -> new HashSet<>()).add(tooth);
    }

    public int fillingCount(String patient) { // false: action=drillFillings subject=crownCount unrelated=cleanChair
        return fillings.getOrDefault(patient, Set.of()).size();
    }

    public LocalDate nextCheckup(String patient) { // false: opposite=lastCheckup action=cancelCheckup subject=nextInvoice unrelated=rinseCup
        return checkups.get(patient).plusMonths(6);
    }

    public List<String> duePatients(LocalDate today) { // false: opposite=upToDatePatients action=phoneDuePatients subject=nervousPatients unrelated=developXray
        return checkups.keySet().stream().filter(p -> !nextCheckup(p).isAfter(today)).toList();
    }

    public void noShow(String patient) { // false: opposite=markAttended action=countMissed subject=noteAllergy unrelated=hireHygienist
        missed.merge(patient, 1, Integer::sum);
    }

    public boolean isUnreliable(String patient) { // false: opposite=isReliable action=penalize subject=isUninsured unrelated=mixPaste
        return missed.getOrDefault(patient, 0) >= 2;
    }

    public void strikeOff(String patient) { // false: opposite=enrol action=remind subject=strikeOffSupplier unrelated=dimLamp
        checkups.remove(patient);
        fillings.remove(patient);
        missed.remove(patient);
    }

    public long missedFees(String patient) { // false: action=waiveFees subject=fillingFees unrelated=playRadio
        return missed.getOrDefault(patient, 0) * 2500L;
    }

    public boolean isUpperTooth(int tooth) { // false: opposite=isLowerTooth action=extractTooth subject=isWisdomTooth unrelated=lockSurgery
        return tooth / 10 == 1 || tooth / 10 == 2;
    }

    public String reminderText(String patient) { // false: action=sendReminder subject=invoiceText unrelated=sterilizeKit
        return "Dear " + patient + ", your checkup is due on " + nextCheckup(patient);
    }

    public int patientCount() { // false: action=addPatient subject=dentistCount unrelated=orderGloves
        return checkups.size();
    }
}
