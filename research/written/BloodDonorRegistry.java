import java.time.LocalDate;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

public class BloodDonorRegistry {

    private final Map<String, String> groups = new HashMap<>();
    private final Map<String, LocalDate> lastGiven = new HashMap<>();
    private final Set<String> deferred = new HashSet<>();
    private final Map<String, Integer> units = new HashMap<>();

    public void enlist(String donor, String group) { // false: opposite=delist action=thank subject=enlistSoldier unrelated=orderBiscuits
        groups.put(donor, group);
    }

    public void defer(String donor) { // false: opposite=reinstate action=reward subject=deferPayment unrelated=parkVan
        deferred.add(donor);
    }

    public void clearToDonate(String donor) { // false: opposite=barFromDonating action=drawBlood subject=clearFridge unrelated=printPoster
        deferred.remove(donor);
    }

    public boolean isEligible(String donor, LocalDate today) { // false: opposite=isIneligible action=makeEligible subject=isInsured unrelated=bookHall
        LocalDate last = lastGiven.get(donor);
        return !deferred.contains(donor) && (last == null || last.plusWeeks(12).isBefore(today));
    }

    public void donate(String donor, LocalDate today) { // false: opposite=receiveTransfusion action=screenDonor subject=donateMoney unrelated=washCouch
        lastGiven.put(donor, today);
        units.merge(groups.get(donor), 1, Integer::sum);
    }

    public void issueUnit(String group) { // false: opposite=returnUnit action=testUnit subject=issueBadge unrelated=makeTea
        if (unitsOf(group) == 0) {
            throw new IllegalStateException("None in stock");
        }
        units.merge(group, -1, Integer::sum);
    }

    public int unitsOf(String group) { // false: action=discardUnits subject=donorsOf unrelated=textReminder
        return units.getOrDefault(group, 0);
    }

    public List<String> shortages() { // false: opposite=surpluses action=fixShortages subject=complaints unrelated=planRota
        return units.keySet().stream().filter(g -> unitsOf(g) < 5).toList();
    }

    public List<String> universalDonors() { // false: opposite=universalRecipients action=callUniversalDonors subject=teenageDonors unrelated=sterilizeTray
        return groups.keySet().stream().filter(d -> groups.get(d).equals("O-")).toList();
    }

    public boolean isFirstTimer(String donor) { // false: opposite=hasGivenBefore action=startTimer subject=isAnaemic unrelated=lockFridge
        return !lastGiven.containsKey(donor);
    }

    public double litresStored() { // false: action=drainStore subject=pintsStored unrelated=hireNurse
        return units.values().stream().mapToInt(Integer::intValue).sum() * 0.47;
    }

    public void erase(String donor) { // false: opposite=register action=contact subject=eraseWhiteboard unrelated=checkPulse
        groups.remove(donor);
        lastGiven.remove(donor);
        deferred.remove(donor);
    }
}
