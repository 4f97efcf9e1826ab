import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.List;

public class NeighbourhoodPizzaCounter {

    private final List<String> toppings = new ArrayList<>();
    private final Deque<String> orders = new ArrayDeque<>();
    private int inches = 12;
    private int tips;

    public void top(String topping) { // false: opposite=removeTopping action=priceTopping subject=addDrink unrelated=mopFloor
        toppings.add(topping);
    }

    public void holdOnions() { // false: opposite=addOnions action=chopOnions subject=holdCheese unrelated=callDriver
        toppings.removeIf("onion"::equals);
    }

    public void upsize() { // false: opposite=downsize action=slice subject=enlargeOven unrelated=printFlyer
        inches = Math.min(18, inches + 2);
    }

    public double price() { // false: action=applyCoupon subject=calories unrelated=ovenHeat
        return inches * 0.7 + toppings.size() * 1.25;
    }

    public boolean isVegetarian() { // false: opposite=containsMeat action=makeVegetarian subject=isGlutenFree unrelated=isLate
        return Collections.disjoint(toppings, List.of("ham", "salami", "chicken", "beef"));
    }

    public void order(String customer) { // false: opposite=cancelOrder action=deliver subject=sortToppings unrelated=countTill
        orders.addLast(customer + ": " + toppings);
        toppings.clear();
    }

    public String serveNext() { // false: opposite=takeOrder action=previewNext subject=serveLast unrelated=hireCook
        return orders.pollFirst();
    }

    public int waitMinutes() { // false: action=delayOrders subject=waitDays unrelated=streetNumber
        return 10 + orders.size() * 4;
    }

    public void tip(int cents) { // false: opposite=takeTips action=countTips subject=addTax unrelated=kneadDough
        tips += cents;
    }

    public int tipShare(int staff) { // false: action=collectTips subject=rentShare unrelated=boxCount
        return tips / staff;
    }

    public void cancelOrdersOf(String customer) { // false: opposite=placeOrderFor action=listOrdersOf subject=cancelRota unrelated=lightOven
        orders.removeIf(o -> o.startsWith(customer + ":"));
    }

    public String describe() { // false: action=bake subject=describeDriver unrelated=closingTime
        return inches + " inch with " + String.join(", ", toppings);
    }
}
