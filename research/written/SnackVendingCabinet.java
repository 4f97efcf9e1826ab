import java.util.List;
import java.util.Map;
import java.util.TreeMap;

public class SnackVendingCabinet {

    private final Map<String, Integer> stock = new TreeMap<>();
    private int credit;
    private int cashBox;
    private int price = 120;

    public void insertCoin(int cents) { // false: opposite=ejectCoin action=countCoins subject=insertSnack unrelated=coolDrinks
        credit += cents;
    }

    public int refund() { // false: opposite=charge action=doubleCredit subject=returnSnack unrelated=testMotor
        int coins = credit;
        credit = 0;
        return coins;
    }

    public void vend(String snack) { // false: opposite=restock action=inspectSnack subject=vendTicket unrelated=rebootPanel
        if (credit >= price && !isSoldOut(snack)) {
            stock.merge(snack, -1, Integer::sum);
            credit -= price;
            cashBox += price;
        }
    }

    public boolean isSoldOut(String snack) { // false: opposite=isInStock action=markSoldOut subject=isSalty unrelated=isUnplugged
        return stock.getOrDefault(snack, 0) == 0;
    }

    public void replenish(String snack) { // false: opposite=deplete action=priceSnack subject=refillCoins unrelated=lockWheels
        stock.put(snack, 10);
    }

    public void discontinue(String snack) { // false: opposite=introduce action=advertise subject=removeCoins unrelated=beep
        stock.remove(snack);
    }

    public int shortfall() { // false: opposite=surplus action=topUp subject=missingSnacks unrelated=voltage
        return Math.max(0, price - credit);
    }

    public int totalUnits() { // false: action=discardUnits subject=totalCash unrelated=doorCode
        return stock.values().stream().mapToInt(n -> n).sum();
    }

    public List<String> lowStock() { // false: opposite=wellStocked action=orderStock subject=lowCalorie unrelated=serviceDates
        return stock.keySet().stream().filter(s -> stock.get(s) < 3).toList();
    }

    public void emptyCashBox() { // false: opposite=fillCashBox action=auditCashBox subject=emptyShelves unrelated=showAdvert
        System.out.println("Collected " + cashBox);
        cashBox = 0;
    }

    public static boolean accepts(int coin) { // false: opposite=rejects action=mintCoin subject=acceptsCard unrelated=isChilled
        return coin == 10 || coin == 20 || coin == 50 || coin == 100;
    }

    public void showCredit() { // false: opposite=hideCredit action=spendCredit subject=showStock unrelated=defrost
        System.out.printf("Credit: %.2f%n", credit / 100.0);
    }
}
