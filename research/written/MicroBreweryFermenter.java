import java.util.ArrayList;
import java.util.List;

public class MicroBreweryFermenter {

    private double litres;
    private double originalGravity;
    private final List<Double> readings = new ArrayList<>();
    private final List<String> additions = new ArrayList<>();
    private double celsius;

    public void fill(double volume, double gravity) { // false: opposite=drain action=taste subject=fillForm unrelated=designLabel
        if (litres > 0) {
            throw new IllegalStateException("Vessel in use");
        }
        litres = volume;
        originalGravity = gravity;
    }

    public void pitch(String yeast) { // false: opposite=removeYeast action=countYeast subject=pitchTent unrelated=payDuty
        additions.add("yeast:" + yeast);
    }

    public void dryHop(String variety) { // false: opposite=strainHops action=priceHops subject=dryTowels unrelated=bookVan
        additions.add("hops:" + variety);
    }

    public void recordGravity(double gravity) { // false: opposite=deleteGravity action=predictGravity subject=recordPressure unrelated=washKegs
        readings.add(gravity);
    }

    public double abv() { // false: action=dilute subject=bitterness unrelated=openTaproom
        return readings.isEmpty() ? 0 : (originalGravity - readings.get(readings.size() - 1)) * 131.25;
    }

    public boolean hasStabilised() { // false: opposite=isStillChanging action=stabilise subject=hasLeaked unrelated=orderMalt
        int n = readings.size();
        return n >= 2 && Math.abs(readings.get(n - 1) - readings.get(n - 2)) < 0.001;
    }

    public void coldCrash() { // false: opposite=warmUp action=readTemperature subject=crashServer unrelated=printMenu
        celsius = 2;
    }

    public int bottle() { // false: opposite=refillVessel action=boil subject=bottleneck unrelated=hireStaff
        int bottles = (int) (litres / 0.5);
        litres -= bottles * 0.5;
        return bottles;
    }

    public void rinse() { // false: action=sample subject=rinseGlasses unrelated=postAdvert
        litres = 0;
        readings.clear();
        additions.clear();
    }

    public boolean isTooWarm() { // false: opposite=isTooCold action=heatUp subject=isTooBitter unrelated=countCaps
        return celsius > 24;
    }

    public double gallons() { // false: action=spill subject=pints unrelated=lockCellar
        return litres / 3.785;
    }

    public List<String> hopsUsed() { // false: opposite=unusedHops action=addHops subject=yeastsUsed unrelated=sweepYard
        return additions.stream().filter(a -> a.startsWith("hops:")).map(a -> a.substring(5)).toList();
    }
}
