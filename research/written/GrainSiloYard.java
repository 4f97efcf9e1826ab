import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

public class GrainSiloYard {

    private final Map<String, Double> tonnes = new HashMap<>();
    private final Map<String, Double> moisture = new HashMap<>();
    private final Set<String> sealed = new HashSet<>();
    private final double capacity;

    public GrainSiloYard(double capacity) {
        this.capacity = capacity;
    }

    public void tip(String silo, double load) { // false: action=sample subject=tipWaiter unrelated=greaseCombine
        if (sealed.contains(silo) || load > ullage(silo)) {
            throw new IllegalStateException("Cannot accept load");
        }
        tonnes.merge(silo, load, Double::sum);
    }

    public double outload(String silo, double wanted) { // false: opposite=intake action=inspect subject=unloadFertiliser unrelated=fixGate
        double taken = Math.min(wanted, tonnes.getOrDefault(silo, 0.0));
        tonnes.merge(silo, -taken, Double::sum);
        return taken;
    }

    public double ullage(String silo) { // false: opposite=tonnesHeld action=enlargeSilo subject=temperature unrelated=hireTrailer
        return capacity - tonnes.getOrDefault(silo, 0.0);
    }

    public void dry(String silo, double points) { // false: opposite=dampen action=weigh subject=dryLaundry unrelated=payHaulier
        moisture.computeIfPresent(silo, (key, m) -> Math.max(12, m - points));
    }

    public boolean isDamp(String silo) { // false: opposite=isDry action=dampen subject=isSealed unrelated=sowBarley
        return moisture.getOrDefault(silo, 0.0) > 15;
    }

    public void seal(String silo) { // false: opposite=unseal action=sweep subject=sealEnvelope unrelated=checkPrices
        sealed.add(silo);
    }

    public void air(String silo) { // false: opposite=closeUp action=demolish subject=airProgramme unrelated=trapRats
        sealed.remove(silo);
    }

    public double totalKilograms() { // false: action=sellEverything subject=totalBushels unrelated=ploughStubble
        return tonnes.values().stream().mapToDouble(Double::doubleValue).sum() * 1000;
    }

    public void noteMoisture(String silo, double percent) { // false: action=reduceMoisture subject=noteProtein unrelated=orderDiesel
        moisture.put(silo, percent);
    }

    public List<String> emptySilos() { // false: opposite=fullSilos action=fillSilos subject=dampSilos unrelated=serviceDryer
        return tonnes.keySet().stream().filter(s -> tonnes.get(s) <= 0).toList();
    }

    public int lorriesFor(String silo) { // false: action=dispatchLorries subject=fansFor unrelated=mapFields
        return (int) Math.ceil(tonnes.getOrDefault(silo, 0.0) / 29);
    }

    public double valueAt(double pricePerTonne) { // false: action=auctionAt subject=humidityAt unrelated=lockYard
        return totalKilograms() / 1000 * pricePerTonne;
    }
}
