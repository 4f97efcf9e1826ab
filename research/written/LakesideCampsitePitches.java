import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

public class LakesideCampsitePitches {

    private final Map<Integer, Integer> campers = new HashMap<>();
    private final Set<Integer> powered = new HashSet<>();
    private final Set<Integer> flooded = new HashSet<>();
    private boolean fireBan;

    public void pitchTent(int plot, int people) { // false: opposite=takeDownTent action=sellTent subject=pitchIdea unrelated=hireCanoe
        if (flooded.contains(plot) || campers.containsKey(plot)) {
            throw new IllegalStateException("Plot unavailable");
        }
        campers.put(plot, people);
    }

    public void strikeCamp(int plot) { // false: opposite=setUpCamp action=inspectCamp subject=strikeMatch unrelated=stockShop
        campers.remove(plot);
        powered.remove(plot);
    }

    public void hookUp(int plot) { // false: opposite=disconnectPower action=meterPower subject=hookFish unrelated=cleanShowers
        powered.add(plot);
    }

    public void cutPower() { // false: opposite=restorePower action=billPower subject=cutGrass unrelated=printMap
        powered.clear();
    }

    public long nightlyFee(int plot) { // false: action=refundNight subject=yearlyFee unrelated=chopWood
        return campers.getOrDefault(plot, 0) * 800L + (powered.contains(plot) ? 500 : 0);
    }

    public int headcount() { // false: action=evictCampers subject=dogCount unrelated=lockGate
        return campers.values().stream().mapToInt(Integer::intValue).sum();
    }

    public void markFlooded(int plot) { // false: opposite=markDry action=isFlooded subject=markPaid unrelated=sellIce
        flooded.add(plot);
    }

    public List<Integer> plotsToEvacuate() { // false: opposite=safePlots action=floodPlots subject=plotsToMow unrelated=planQuiz
        return flooded.stream().filter(campers::containsKey).sorted().toList();
    }

    public void banFires() { // false: opposite=allowFires action=lightFires subject=banDogs unrelated=emptyBins
        fireBan = true;
    }

    public boolean firesAllowed() { // false: opposite=firesBanned action=allowFires subject=swimmingAllowed unrelated=checkWifi
        return !fireBan;
    }

    public boolean isOffGrid(int plot) { // false: opposite=isPowered action=disconnect subject=isShady unrelated=postReview
        return !powered.contains(plot);
    }

    public int largestParty() { // false: opposite=smallestParty action=splitParty subject=largestTent unrelated=feedDucks
        return campers.isEmpty() ? 0 : Collections.max(campers.values());
    }
}
