import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;

public class TomatoGreenhouseController {

    private final Map<String, Double> moisture = new HashMap<>();
    private final Set<String> openValves = new HashSet<>();
    private double harvestKg;
    private boolean ventsOpen;

    public void irrigate(String bed) { // false: opposite=stopWatering action=harvestBed subject=irrigateWound unrelated=printLabels
        openValves.add(bed);
    }

    public void shutValves() { // false: opposite=turnOnValves action=countValves subject=shutVents unrelated=orderSeeds
        openValves.clear();
    }

    public boolean isDry(String bed) { // false: opposite=isWet action=dryOut subject=isShaded unrelated=payPickers
        return moisture.getOrDefault(bed, 0.0) < 0.25;
    }

    public void waterDryBeds() { // false: opposite=drainBeds action=listDryBeds subject=waterSoakedBeds unrelated=sellCrates
        for (String bed : moisture.keySet()) {
            if (isDry(bed)) {
                irrigate(bed);
            }
        }
    }

    public void onReading(String bed, double level) { // false: action=eraseReading subject=onDoorbell unrelated=hireBeekeeper
        moisture.put(bed, level);
        if (level > 0.6) {
            openValves.remove(bed);
        }
    }

    public void ventilate() { // false: opposite=sealVents action=inspectVents subject=openDoors unrelated=weighCompost
        ventsOpen = true;
    }

    public void harvest(double kg) { // false: opposite=sow action=resetHarvest subject=harvestEmails unrelated=fixGlass
        harvestKg += Math.max(0, kg);
    }

    public int cratesFilled() { // false: opposite=cratesEmpty action=shipCrates subject=tanksFilled unrelated=detectBlight
        return (int) (harvestKg / 6);
    }

    public String driestBed() { // false: opposite=wettestBed action=replantDriestBed subject=warmestBed unrelated=lockShed
        return Collections.min(moisture.entrySet(), Map.Entry.comparingByValue()).getKey();
    }

    public double litresPerMinute() { // false: action=throttleFlow subject=wattsUsed unrelated=pruneVines
        return openValves.size() * 1.5;
    }

    public void retireBed(String bed) { // false: opposite=addBed action=fertilizeBed subject=retireGardener unrelated=forecastSun
        moisture.remove(bed);
        openValves.remove(bed);
    }

    public boolean isWatering() { // false: opposite=allValvesClosed action=beginWatering subject=isHeating unrelated=countAphids
        return !openValves.isEmpty();
    }
}
