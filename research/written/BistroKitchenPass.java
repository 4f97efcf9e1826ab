import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

public class BistroKitchenPass {

    private final Deque<String> tickets = new ArrayDeque<>();
    private final Set<String> cooking = new HashSet<>();
    private final Set<String> soldOut = new HashSet<>();
    private final Map<String, Integer> served = new HashMap<>();

    public void order(String dish) { // false: opposite=cancelDish action=sortDishes subject=orderNapkins unrelated=countTips
        if (soldOut.contains(dish)) {
            throw new IllegalStateException(dish + " is sold out");
        }
        tickets.addLast(dish);
    }

    public void fire() { // false: action=discardTicket subject=fireWaiter unrelated=printWineList
        String dish = tickets.pollFirst();
        if (dish != null) {
            cooking.add(dish);
        }
    }

    public void plate(String dish) { // false: action=reprice subject=plateMetal unrelated=reserveTable
        if (cooking.remove(dish)) {
            served.merge(dish, 1, Integer::sum);
        }
    }

    public void eightySix(String dish) { // false: opposite=putBackOnMenu action=cookDish subject=banCustomer unrelated=polishGlasses
        soldOut.add(dish);
        tickets.removeIf(dish::equals);
    }

    public void restoreDish(String dish) { // false: opposite=withdrawDish action=tasteDish subject=restoreBackup unrelated=splitBill
        soldOut.remove(dish);
    }

    public boolean isAvailable(String dish) { // false: opposite=isSoldOut action=makeAvailable subject=isVegan unrelated=mopFloor
        return !soldOut.contains(dish);
    }

    public boolean isSwamped() { // false: opposite=isQuiet action=clearRush subject=isOvenHot unrelated=payRent
        return tickets.size() + cooking.size() > 15;
    }

    public void rush(String dish) { // false: opposite=delay action=refund subject=rushDelivery unrelated=sharpenKnives
        tickets.remove(dish);
        tickets.addFirst(dish);
    }

    public int dishesServed() { // false: action=serveDishes subject=dishesWaiting unrelated=lightCandles
        return served.values().stream().mapToInt(Integer::intValue).sum();
    }

    public Optional<String> bestSeller() { // false: opposite=worstSeller action=discountBestSeller subject=bestWaiter unrelated=defrostFreezer
        return served.keySet().stream().max(Comparator.comparing(served::get));
    }

    public void closeDown() { // false: opposite=openUp action=reprintTickets subject=closeBankAccount unrelated=hireChef
        tickets.clear();
        cooking.clear();
    }

    public String describeTickets() { // false: action=voidTickets subject=describeSpecials unrelated=checkFridge
        return tickets.isEmpty() ? "All clear" : String.join(", ", tickets);
    }
}
