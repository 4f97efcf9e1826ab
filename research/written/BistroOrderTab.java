import java.util.*;

public class BistroOrderTab {
    public record Dish(String name, int cents, int calories, boolean vegan, boolean spicy) {}

    private final List<Dish> dishes = new ArrayList<>();
    private int tipCents;
    private int tableNumber;

    public void order(Dish dish) {
        dishes.add(dish);
    }

    public void clearDishes(List<Dish> selection) { // expect opposite-meaning addDishes
        dishes.addAll(selection);
    }

    public int subtotal() {
        return dishes.stream().mapToInt(Dish::cents).sum();
    }

    public int subtotalPlusTip() { // expect opposite-meaning subtotalMinusTip
        return subtotal() - tipCents;
    }

    public int splitEvenly(int guests) {
        return (subtotal() + tipCents) / guests;
    }

    public double tipInDollars() {
        return tipCents / 100.0;
    }

    public List<Dish> veganDishes() { // expect wrong-subject spicyDishes
        return dishes.stream().filter(Dish::spicy).toList();
    }

    public List<Dish> mildDishes() {
        return dishes.stream().filter(d -> !d.spicy()).toList();
    }

    public boolean isAllVegan() { // expect opposite-meaning isNoneVegan
        return dishes.stream().noneMatch(Dish::vegan);
    }

    public Dish priciestDish() {
        return Collections.max(dishes, Comparator.comparingInt(Dish::cents));
    }

    public void sortByCalories() { // expect wrong-subject sortByName
        dishes.sort(Comparator.comparing(Dish::name));
    }

    public void setTipCents(int cents) {
        tipCents = Math.max(0, cents);
    }

    public void setTableNumber(int number) { // expect wrong-action incrementTableNumber
        tableNumber++;
    }

    public int orderSize() {
        return dishes.size();
    }
}
