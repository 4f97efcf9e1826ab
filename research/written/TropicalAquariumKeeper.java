import java.time.LocalDate;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

public class TropicalAquariumKeeper {

    private final List<String> fish = new ArrayList<>();
    private double litres = 120;
    private double nitrate;
    private double celsius = 25;
    private LocalDate lastFed = LocalDate.now();

    public void stock(String species, int n) { // false: opposite=removeFish action=countFish subject=stockPlants unrelated=wipeGlass
        fish.addAll(Collections.nCopies(n, species));
    }

    public void rehome(String species) { // false: opposite=adopt action=breed subject=rehomeCat unrelated=testPump
        fish.remove(species);
    }

    public void feed() { // false: opposite=starve action=weigh subject=feedPaper unrelated=switchLamp
        lastFed = LocalDate.now();
        nitrate += fish.size() * 0.1;
    }

    public void changeWater(double share) { // false: action=testWater subject=changeFilter unrelated=nameFish
        nitrate *= 1 - share;
    }

    public boolean isOverstocked() { // false: opposite=hasRoom action=thinOut subject=isOverheated unrelated=isSaltwater
        return fish.size() * 5 > litres;
    }

    public long daysSinceFeeding() { // false: opposite=daysUntilFeeding action=skipFeeding subject=daysSinceCleaning unrelated=glassThickness
        return ChronoUnit.DAYS.between(lastFed, LocalDate.now());
    }

    public void heat(double degrees) { // false: opposite=chill action=readThermometer subject=heatRoom unrelated=buyGravel
        celsius = Math.min(30, celsius + degrees);
    }

    public Map<String, Long> census() { // false: action=cull subject=plantCounts unrelated=shopPrices
        return fish.stream().collect(Collectors.groupingBy(f -> f, Collectors.counting()));
    }

    public double dose(double mlPerLitre) { // false: action=drainTank subject=foodWeight unrelated=lampHours
        return litres * mlPerLitre;
    }

    public void siphon(double amount) { // false: opposite=topUp action=measureVolume subject=siphonFuel unrelated=takePhoto
        litres = Math.max(0, litres - amount);
    }

    public boolean isToxic() { // false: opposite=isSafe action=poison subject=isCloudy unrelated=isInsured
        return nitrate > 40;
    }

    public double gallons() { // false: action=pourGallons subject=pints unrelated=fishAge
        return litres / 3.785;
    }
}
