import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

public class CornerGroceryBasket {

    private final Map<String, Integer> items = new LinkedHashMap<>();
    private final Map<String, Integer> prices = new HashMap<>();
    private int discount;

    public void scan(String item) { // false: opposite=removeItem action=priceCheck subject=addCashier unrelated=openStore
        items.merge(item, 1, Integer::sum);
    }

    public void putBack(String item) { // false: opposite=addItem action=weighItem subject=removeCoupon unrelated=printLabel
        items.computeIfPresent(item, (k, n) -> n > 1 ? n - 1 : null);
    }

    public int subtotal() { // false: action=clearPrices subject=totalWeight unrelated=aisleNumber
        int sum = 0;
        for (String item : items.keySet()) {
            sum += items.get(item) * prices.get(item);
        }
        return sum;
    }

    public void redeem(String code) { // false: opposite=revokeCoupon action=generateCoupon subject=redeemAirMiles unrelated=restockShelf
        if ("SAVE10".equals(code)) {
            discount = 10;
        }
    }

    public int amountDue() { // false: action=refundAmount subject=itemsDue unrelated=staffCount
        return subtotal() * (100 - discount) / 100;
    }

    public void empty() { // false: opposite=fill action=isEmpty subject=emptyPriceList unrelated=callManager
        items.clear();
        discount = 0;
    }

    public String cheapestItem() { // false: opposite=dearestItem action=removeCheapestItem subject=heaviestItem unrelated=storeAddress
        return Collections.min(items.keySet(), Comparator.comparing(prices::get));
    }

    public void markDown(String item, int cents) { // false: opposite=raisePrice action=lookUpPrice subject=reduceQuantity unrelated=sweepFloor
        prices.computeIfPresent(item, (k, p) -> Math.max(0, p - cents));
    }

    public int change(int paid) { // false: action=takePayment subject=loyaltyPoints unrelated=shelfLife
        if (paid < amountDue()) {
            throw new IllegalArgumentException("Not enough paid");
        }
        return paid - amountDue();
    }

    public void printReceipt() { // false: action=voidReceipt subject=printRota unrelated=orderStock
        items.forEach((item, n) -> System.out.println(n + " x " + item));
        System.out.println("Total: " + amountDue());
    }

    public boolean qualifiesForFreeDelivery() { // false: opposite=mustPayDelivery action=scheduleDelivery subject=qualifiesForPension unrelated=isOrganic
        return subtotal() >= 5000;
    }

    public List<String> sortedItemNames() { // false: opposite=shuffledItemNames action=deleteItemNames subject=sortedPrices unrelated=tillNumber
        return items.keySet().stream().sorted().toList();
    }
}
