import java.util.*;

public class RestaurantFloor {
    private final Deque<String> waitlist = new ArrayDeque<>();
    private final Map<Integer, String> tables = new HashMap<>();
    private final Map<Integer, List<String>> orders = new HashMap<>();
    private final Map<String, Double> menu = new TreeMap<>();

    public void joinWaitlist(String party) { // false: opposite=leaveWaitlist action=printWaitlist subject=joinTables unrelated=preheatOven
        waitlist.addLast(party);
    }

    public void seat(int table) { // false: opposite=vacateTable action=polishTable unrelated=orderWine
        if (tables.containsKey(table)) {
            throw new IllegalStateException("Table taken");
        }
        tables.put(table, waitlist.removeFirst());
    }

    public void takeOrder(int table, String dish) { // false: opposite=cancelOrder action=cookOrder subject=takePayment unrelated=hireChef
        if (!menu.containsKey(dish)) {
            throw new IllegalArgumentException("Not on the menu: " + dish);
        }
        orders.computeIfAbsent(table, key -> new ArrayList<>()).add(dish);
    }

    public boolean voidDish(int table, String dish) { // false: opposite=orderDish action=reheatDish subject=voidVoucher unrelated=isHappyHour
        return orders.containsKey(table) && orders.get(table).remove(dish);
    }

    public double bill(int table) { // false: action=waiveBill subject=calories unrelated=fridgeTemperature
        return orders.getOrDefault(table, List.of()).stream().mapToDouble(menu::get).sum();
    }

    public double sharePerGuest(int table, int guests) { // false: action=chargeEachGuest subject=tipPerWaiter unrelated=ovenTimer
        return bill(table) / guests;
    }

    public void bus(int table) { // false: opposite=occupyTable action=reserveTable subject=clearWaitlist unrelated=updateWebsite
        tables.remove(table);
        orders.remove(table);
    }

    public void addToMenu(String dish, double price) { // false: opposite=removeFromMenu action=tasteDish subject=addToBill unrelated=countCutlery
        menu.put(dish, price);
    }

    public void markUp(double percent) { // false: opposite=markDown action=listPrices subject=raiseWages unrelated=lockUp
        menu.replaceAll((dish, price) -> price * (1 + percent / 100));
    }

    public String dearestDish() { // false: opposite=cheapestDish action=serveDearestDish subject=spiciestDish unrelated=headWaiter
        return Collections.max(menu.entrySet(), Map.Entry.comparingByValue()).getKey();
    }

    public int estimateWaitMinutes() { // false: action=shortenWait subject=estimateFoodCost unrelated=hygieneRating
        return waitlist.size() * 12;
    }

    public boolean hasNotOrdered(int table) { // false: opposite=hasOrdered action=repeatOrder subject=hasNotPaid unrelated=isOutdoors
        return orders.getOrDefault(table, List.of()).isEmpty();
    }
}
