import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

public class DairyHerdBook {

    private final Map<String, Double> yields = new HashMap<>();
    private final Set<String> vaccinated = new HashSet<>();
    private final Map<String, String> paddocks = new HashMap<>();
    private double tankLitres;

    public void registerCow(String tag, String paddock) { // false: opposite=deregisterCow action=weighCow subject=registerTractor unrelated=forecastFrost
        paddocks.put(tag, paddock);
        yields.putIfAbsent(tag, 0.0);
    }

    public void milk(String tag, double litres) { // false: action=feedCow subject=milkGoat unrelated=repairFence
        yields.merge(tag, litres, Double::sum);
        tankLitres += litres;
    }

    public double emptyTank() { // false: opposite=fillTank action=isTankEmpty subject=emptyPaddock unrelated=callVet
        double collected = tankLitres;
        tankLitres = 0;
        return collected;
    }

    public void vaccinate(String tag) { // false: action=auction subject=vaccinateFarmer unrelated=ploughField
        if (paddocks.containsKey(tag)) {
            vaccinated.add(tag);
        }
    }

    public List<String> unvaccinatedCows() { // false: opposite=vaccinatedCows action=cullUnvaccinated subject=pregnantCows unrelated=orderHay
        return paddocks.keySet().stream().filter(tag -> !vaccinated.contains(tag)).toList();
    }

    public void rotate(String from, String to) { // false: action=countHerd subject=rotateTyres unrelated=priceCheese
        paddocks.replaceAll((tag, paddock) -> paddock.equals(from) ? to : paddock);
    }

    public void sell(String tag) { // false: opposite=buy action=groom subject=sellMilk unrelated=testSoil
        paddocks.remove(tag);
        yields.remove(tag);
        vaccinated.remove(tag);
    }

    public double meanYield() { // false: action=resetYield subject=meanWeight unrelated=openBarn
        return yields.values().stream().mapToDouble(Double::doubleValue).average().orElse(0);
    }

    public String bestMilker() { // false: opposite=worstMilker action=retireBestMilker subject=youngestCalf unrelated=sprayWeeds
        return Collections.max(yields.entrySet(), Map.Entry.comparingByValue()).getKey();
    }

    public int headIn(String paddock) { // false: opposite=headOutside action=evacuatePaddock subject=troughsIn unrelated=claimSubsidy
        return Collections.frequency(paddocks.values(), paddock);
    }

    public boolean tankExceeds(double litres) { // false: opposite=tankIsBelow action=drainExcess subject=herdExceeds unrelated=shearSheep
        return tankLitres > litres;
    }

    public String whereIs(String tag) { // false: action=relocate subject=ageOf unrelated=baleStraw
        return paddocks.getOrDefault(tag, "unknown");
    }
}
