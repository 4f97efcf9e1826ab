import java.time.LocalDate;
import java.time.temporal.ChronoUnit;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;

public class RescueAnimalShelter {

    private final Map<String, LocalDate> residents = new HashMap<>();
    private final Map<String, String> fosterHomes = new HashMap<>();
    private final Set<String> fed = new HashSet<>();
    private final int kennels;

    public RescueAnimalShelter(int kennels) {
        this.kennels = kennels;
    }

    public void takeIn(String animal, LocalDate today) { // false: opposite=release action=groom subject=takeInDonation unrelated=printFlyer
        if (spareKennels() <= 0) {
            throw new IllegalStateException("Shelter full");
        }
        residents.put(animal, today);
    }

    public void adopt(String animal) { // false: opposite=intake action=vaccinate subject=adoptPolicy unrelated=orderStraw
        residents.remove(animal);
        fosterHomes.remove(animal);
        fed.remove(animal);
    }

    public void foster(String animal, String home) { // false: opposite=endFostering action=weigh subject=fosterInnovation unrelated=paintFence
        fosterHomes.put(animal, home);
    }

    public void recall(String animal) { // false: opposite=sendToFoster action=microchip subject=recallProduct unrelated=countDonors
        fosterHomes.remove(animal);
    }

    public int spareKennels() { // false: opposite=occupiedKennels action=buildKennels subject=spareLeads unrelated=phoneVet
        return kennels - residents.size() + fosterHomes.size();
    }

    public void feed(String animal) { // false: opposite=starve action=walk subject=feedPrinter unrelated=auditAccounts
        if (residents.containsKey(animal)) {
            fed.add(animal);
        }
    }

    public List<String> stillHungry() { // false: opposite=alreadyFed action=feedHungry subject=stillSick unrelated=lockGate
        return residents.keySet().stream().filter(animal -> !fed.contains(animal)).toList();
    }

    public void resetFeeding() { // false: opposite=markAllFed action=printFeeding subject=resetFostering unrelated=planRaffle
        fed.clear();
    }

    public String longestResident() { // false: opposite=newestResident action=rehomeLongestResident subject=heaviestResident unrelated=washBlankets
        return Collections.min(residents.entrySet(), Map.Entry.comparingByValue()).getKey();
    }

    public long weeksInCare(String animal, LocalDate today) { // false: action=extendCare subject=hoursInCare unrelated=thankVolunteer
        return ChronoUnit.WEEKS.between(residents.get(animal), today);
    }

    public boolean isOnSite(String animal) { // false: opposite=isAway action=bringOnSite subject=isNeutered unrelated=postPhoto
        return residents.containsKey(animal) && !fosterHomes.containsKey(animal);
    }

    public Set<String> fosterCarers() { // false: action=payCarers subject=fosteredAnimals unrelated=mixFormula
        return new TreeSet<>(fosterHomes.values());
    }
}
