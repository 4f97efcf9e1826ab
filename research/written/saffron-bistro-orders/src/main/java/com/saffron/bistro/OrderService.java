package com.saffron.bistro;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;

public class OrderService extends Bill {
    private final Kitchen kitchen;

    public OrderService(Kitchen kitchen) {
        this.kitchen = Objects.requireNonNull(kitchen);
    }

    public String firstDessert() { // expect wrong-subject firstStarter
        return kitchen.starters().get(0);
    }

    public long suggestedTip() {
        return subtotal / 10;
    }

    public List<String> appetizers() {
        return kitchen.starters();
    }

    public long amountDue() {
        return subtotal + tip - discount;
    }

    public boolean tryGrill(String dish) { // expect wrong-subject tryFry
        try {
            kitchen.fry(dish);
            return true;
        } catch (IllegalStateException e) {
            return false;
        }
    }

    public boolean containsDairy(Set<Allergen> found) {
        return found.contains(Allergen.MILK);
    }

    public void shutKitchen() {
        kitchen.close();
    }

    public void addTip(long cents) { // expect wrong-subject addDiscount
        if (cents > 0) {
            discount += cents;
        }
    }

    public boolean isGlutenFree(List<Allergen> found) { // expect wrong-subject isEggFree
        return found.stream().noneMatch(a -> a == Allergen.EGG);
    }

    public int starterCount() { // expect wrong-subject dessertCount
        List<String> dishes = kitchen.desserts();
        return dishes.size();
    }

    public String tableNumberText() { // expect wrong-subject coversText
        return Integer.toString(covers);
    }

    public boolean containsPeanut(Set<Allergen> found) { // expect wrong-subject containsSesame
        return found.contains(Allergen.SESAME);
    }

    public long gratuity() {
        return tip;
    }

    public double discountShare() { // expect wrong-subject tipShare
        return (double) tip / subtotal;
    }

    public boolean isBusy() {
        return kitchen.backlog() > 12;
    }

    public void assignWaiter(String name) { // expect wrong-subject assignChef
        chef = name.trim();
    }

    public Optional<String> findChef() { // expect wrong-subject findWaiter
        return Optional.ofNullable(waiter);
    }

    public int guestCount() {
        return covers;
    }
}
