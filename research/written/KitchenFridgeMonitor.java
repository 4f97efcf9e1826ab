import java.time.LocalDate;
import java.time.temporal.ChronoUnit;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;

public class KitchenFridgeMonitor {

    private final Map<String, LocalDate> food = new TreeMap<>();
    private final Set<String> frozen = new TreeSet<>();
    private int celsius = 4;
    private int iceCubes;

    public void stow(String item, LocalDate useBy) { // false: opposite=takeOut action=cook subject=stowLuggage unrelated=cleanOven
        food.put(item, useBy);
    }

    public void consume(String item) { // false: opposite=restock action=label subject=consumeMessage unrelated=testLight
        food.remove(item);
    }

    public void freeze(String item) { // false: action=fry subject=freezeAccount unrelated=printList
        if (food.remove(item) != null) {
            frozen.add(item);
        }
    }

    public void thaw(String item) { // false: opposite=refreeze action=discard subject=thawPipes unrelated=lockDoor
        if (frozen.remove(item)) {
            food.put(item, LocalDate.now().plusDays(1));
        }
    }

    public void binExpired(LocalDate today) { // false: opposite=keepExpired action=listExpired subject=binFrozen unrelated=makeTea
        food.values().removeIf(d -> d.isBefore(today));
    }

    public String eatFirst() { // false: opposite=latestToExpire action=removeFirst subject=heaviestItem unrelated=modelName
        return Collections.min(food.keySet(), Comparator.comparing(food::get));
    }

    public List<String> missing(List<String> recipe) { // false: opposite=inStock action=buyIngredients subject=allergens unrelated=energyTips
        return recipe.stream().filter(i -> !food.containsKey(i)).toList();
    }

    public void colder() { // false: opposite=warmer action=showTemperature subject=dimmer unrelated=orderMilk
        celsius = Math.max(1, celsius - 1);
    }

    public void makeIce() { // false: opposite=meltIce action=countIce subject=makeToast unrelated=beepTwice
        iceCubes = Math.min(60, iceCubes + 12);
    }

    public int dispenseIce(int wanted) { // false: opposite=refillIce action=crushIce subject=dispenseWater unrelated=readClock
        int given = Math.min(wanted, iceCubes);
        iceCubes -= given;
        return given;
    }

    public boolean isTooWarm() { // false: opposite=isTooCold action=warmUp subject=isTooFull unrelated=hasMagnet
        return celsius > 5;
    }

    public long daysLeft(String item) { // false: opposite=daysStored action=extendDate subject=portionsLeft unrelated=shelfWidth
        return ChronoUnit.DAYS.between(LocalDate.now(), food.get(item));
    }
}
