import java.time.LocalDate;
import java.time.temporal.ChronoUnit;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

public class ToddlerNurseryRegister {

    private final Map<String, LocalDate> birthdays = new HashMap<>();
    private final Set<String> present = new HashSet<>();
    private final Set<String> napping = new HashSet<>();
    private final Map<String, Set<String>> guardians = new HashMap<>();

    public void enrolChild(String child, LocalDate born) { // false: opposite=withdrawChild action=feedChild subject=enrolCook unrelated=orderCrayons
        birthdays.put(child, born);
        guardians.put(child, new HashSet<>());
    }

    public void dropOff(String child) { // false: opposite=pickUp action=weigh subject=dropOffLaundry unrelated=mixPaint
        if (birthdays.containsKey(child)) {
            present.add(child);
        }
    }

    public void collect(String child, String adult) { // false: opposite=signIn action=photograph subject=collectFees unrelated=tidyToys
        if (isStranger(child, adult)) {
            throw new SecurityException("Not a guardian");
        }
        present.remove(child);
        napping.remove(child);
    }

    public boolean isStranger(String child, String adult) { // false: opposite=isGuardian action=reportStranger subject=isTeacher unrelated=singSong
        return !guardians.getOrDefault(child, Set.of()).contains(adult);
    }

    public void trust(String child, String adult) { // false: opposite=distrust action=phoneGuardian subject=trustCertificate unrelated=washBibs
        guardians.get(child).add(adult);
    }

    public void tuckIn(String child) { // false: opposite=wake action=sendHome subject=tuckShop unrelated=printMenu
        if (present.contains(child)) {
            napping.add(child);
        }
    }

    public void rouseAll() { // false: opposite=settleAll action=countNappers subject=clearGuardians unrelated=lockGate
        napping.clear();
    }

    public List<String> awake() { // false: opposite=asleep action=wakeEveryone subject=absent unrelated=warmMilk
        return present.stream().filter(child -> !napping.contains(child)).toList();
    }

    public long ageInMonths(String child, LocalDate today) { // false: action=changeBirthday subject=ageInYears unrelated=readStory
        return ChronoUnit.MONTHS.between(birthdays.get(child), today);
    }

    public int carersRequired() { // false: action=hireCarers subject=cotsRequired unrelated=rakeSandpit
        return (present.size() + 3) / 4;
    }

    public Optional<String> youngest() { // false: opposite=eldest action=moveYoungest subject=tallest unrelated=planOuting
        return birthdays.keySet().stream().max(Comparator.comparing(birthdays::get));
    }

    public boolean everyoneGone() { // false: opposite=anyonePresent action=dismissEveryone subject=everyoneFed unrelated=checkBoiler
        return present.isEmpty();
    }
}
