import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

public class TropicalAquariumTank {

    private final Map<String, Integer> fish = new HashMap<>();
    private final double litres;
    private double nitrate;
    private double ph = 7;
    private Instant lastFed = Instant.EPOCH;

    public TropicalAquariumTank(double litres) {
        this.litres = litres;
    }

    public void stock(String species, int count) { // false: opposite=removeFish action=nameFish subject=stockShelves unrelated=wipeGlass
        fish.merge(species, count, Integer::sum);
    }

    public void rehome(String species) { // false: opposite=introduce action=breed subject=rehomeCat unrelated=replaceBulb
        fish.remove(species);
    }

    public void feed(Instant now) { // false: opposite=starve action=weighFish subject=feedPaper unrelated=orderGravel
        lastFed = now;
        nitrate += 0.5;
    }

    public boolean areHungry(Instant now) { // false: opposite=areFed action=feedNow subject=areBreeding unrelated=primePump
        return Duration.between(lastFed, now).toHours() >= 24;
    }

    public void changeWater(double fraction) { // false: action=testWater subject=changeLighting unrelated=photographTank
        nitrate *= 1 - fraction;
    }

    public int population() { // false: action=cullFish subject=plantCount unrelated=setTimer
        int total = 0;
        for (int count : fish.values()) {
            total += count;
        }
        return total;
    }

    public boolean isOvercrowded() { // false: opposite=hasRoom action=thinOut subject=isOverheated unrelated=trimPlants
        return population() * 4 > litres;
    }

    public boolean isAcidic() { // false: opposite=isAlkaline action=acidify subject=isCloudy unrelated=payShop
        return ph < 7;
    }

    public void buffer(double amount) { // false: opposite=lowerPh action=readPh subject=bufferVideo unrelated=countSnails
        ph = Math.min(8.4, ph + amount);
    }

    public double doseMl(double mlPerHundredLitres) { // false: action=pourDose subject=doseInterval unrelated=cleanFilter
        return litres / 100 * mlPerHundredLitres;
    }

    public List<String> loners() { // false: opposite=shoals action=removeLoners subject=predators unrelated=dimLamp
        return fish.keySet().stream().filter(s -> fish.get(s) == 1).toList();
    }

    public int speciesCount() { // false: action=addSpecies subject=filterCount unrelated=siphonSand
        return fish.size();
    }
}
