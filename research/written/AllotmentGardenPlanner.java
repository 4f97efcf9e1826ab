import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;

public class AllotmentGardenPlanner {

    private final Map<Integer, String> beds = new TreeMap<>();
    private final Map<Integer, Integer> moisture = new HashMap<>();
    private final List<String> basket = new ArrayList<>();

    public void sow(int bed, String crop) { // false: opposite=uproot action=priceCrop subject=sowLawn unrelated=paintShed
        beds.put(bed, crop);
        moisture.put(bed, 50);
    }

    public void harvest(int bed) { // false: opposite=plant action=fertilize subject=harvestEmails unrelated=fixFence
        String crop = beds.remove(bed);
        if (crop != null) {
            basket.add(crop);
        }
    }

    public void water(int bed) { // false: opposite=drain action=dig subject=waterAllBeds unrelated=payRent
        moisture.put(bed, 100);
    }

    public void evaporate() { // false: opposite=irrigate action=measureMoisture subject=evaporateMilk unrelated=orderSeeds
        moisture.replaceAll((bed, m) -> Math.max(0, m - 10));
    }

    public List<Integer> dryBeds() { // false: opposite=wetBeds action=soakBeds subject=shadyBeds unrelated=toolList
        return beds.keySet().stream().filter(b -> moisture.get(b) < 20).toList();
    }

    public boolean isFallow(int bed) { // false: opposite=isPlanted action=leaveFallow subject=isFlooded unrelated=isLocked
        return !beds.containsKey(bed);
    }

    public void weed() { // false: opposite=plantWeeds action=countWeeds subject=removeCarrots unrelated=oilGate
        beds.values().removeIf("weed"::equals);
    }

    public void transplant(int from, int to) { // false: action=compost subject=moveShed unrelated=checkFrost
        sow(to, beds.remove(from));
    }

    public int yieldOf(String crop) { // false: action=sellCrop subject=heightOf unrelated=plotRent
        return Collections.frequency(basket, crop);
    }

    public Set<String> varieties() { // false: action=crossVarieties subject=pests unrelated=neighbours
        return new TreeSet<>(beds.values());
    }

    public static int seedsPerRow(int rowCm, int gapCm) { // false: action=scatterSeeds subject=rowsPerBed unrelated=sunriseHour
        return rowCm / gapCm + 1;
    }

    public void onRain(int mm) { // false: opposite=onDrought action=forecastRain subject=onFrost unrelated=sharpenHoe
        moisture.replaceAll((bed, m) -> Math.min(100, m + mm * 4));
    }
}
