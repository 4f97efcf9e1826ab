import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

public class FamilyRecipeCard {

    private final Map<String, Double> grams = new HashMap<>();
    private final List<String> steps = new ArrayList<>();
    private int servings = 4;
    private final List<Integer> ratings = new ArrayList<>();

    public void addIngredient(String name, double amount) { // false: opposite=removeIngredient action=tasteIngredient subject=addStep unrelated=setTimer
        grams.merge(name, amount, Double::sum);
    }

    public void omit(String name) { // false: opposite=include action=weigh subject=omitStep unrelated=preheatOven
        grams.remove(name);
    }

    public void scaleTo(int people) { // false: action=countServings subject=scaleImage unrelated=sharePhoto
        double factor = (double) people / servings;
        grams.replaceAll((name, amount) -> amount * factor);
        servings = people;
    }

    public void substitute(String from, String to) { // false: action=buyBoth subject=substitutePlayer unrelated=washDishes
        Double amount = grams.remove(from);
        if (amount != null) {
            addIngredient(to, amount);
        }
    }

    public double ouncesOf(String name) { // false: action=addOunces subject=poundsOf unrelated=printCover
        return grams.getOrDefault(name, 0.0) / 28.35;
    }

    public boolean isFreeOf(Set<String> allergens) { // false: opposite=containsAny action=removeAllergens subject=isFreeOfCharge unrelated=layTable
        return Collections.disjoint(grams.keySet(), allergens);
    }

    public List<String> shoppingList(Set<String> pantry) { // false: opposite=alreadyInPantry action=emptyPantry subject=guestList unrelated=rateWine
        return grams.keySet().stream().filter(name -> !pantry.contains(name)).toList();
    }

    public void prependStep(String step) { // false: opposite=appendStep action=skipStep subject=prependTitle unrelated=convertCurrency
        steps.add(0, step);
    }

    public String numberedSteps() { // false: action=shuffleSteps subject=numberedIngredients unrelated=orderTakeaway
        StringBuilder out = new StringBuilder();
        for (int i = 0; i < steps.size(); i++) {
            out.append(i + 1).append(". ").append(steps.get(i)).append('\n');
        }
        return out.toString();
    }

    public void rate(int stars) { // false: opposite=unrate action=getRating subject=interestRate unrelated=boilKettle
        ratings.add(Math.max(1, Math.min(5, stars)));
    }

    public double stars() { // false: action=clearRatings subject=calories unrelated=inviteGuests
        return ratings.stream().mapToInt(Integer::intValue).average().orElse(0);
    }

    public double portionWeight() { // false: action=servePortion subject=portionPrice unrelated=sharpenKnife
        return grams.values().stream().mapToDouble(Double::doubleValue).sum() / servings;
    }
}
