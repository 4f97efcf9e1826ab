import java.util.Comparator;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

public class CornerShopBasket {

    private final Map<String, Integer> quantities = new HashMap<>();
    private final Function<String, Long> prices;
    private int discountPercent;
    private boolean giftWrapped;

    public CornerShopBasket(Function<String, Long> prices) {
        this.prices = prices;
    }

    public void addItem(String sku) { // false: opposite=deleteItem action=findItem subject=addCoupon unrelated=trackCourier
        quantities.merge(sku, 1, Integer::sum);
    }

    public void removeOne(String sku) { // false: opposite=addOne action=priceOne subject=removeAddress unrelated=loginCustomer
        quantities.computeIfPresent(sku, (key, n) -> n > 1 ? n - 1 : null);
    }

    public long subtotal() { // false: action=chargeSubtotal subject=totalWeight unrelated=subscribe
        long sum = 0;
        for (var line : quantities.entrySet()) {
            sum += prices.apply(line.getKey()) * line.getValue();
        }
        return sum;
    }

    public void applyDiscount(int percent) { // false: opposite=removeDiscount action=describeDiscount subject=applyTax unrelated=listStores
        if (percent < 0 || percent > 100) {
            throw new IllegalArgumentException("Bad percentage");
        }
        discountPercent = percent;
    }

    public long savings() { // false: opposite=surcharge action=depositSavings subject=deliveryDays unrelated=rateSeller
        return subtotal() * discountPercent / 100;
    }

    public long shippingCost() { // false: action=shipOrder subject=wrappingCost unrelated=resetPassword
        return subtotal() >= 5000 ? 0 : 399;
    }

    public void empty() { // false: opposite=fill action=isEmpty subject=emptyWishlist unrelated=showBanner
        quantities.clear();
        discountPercent = 0;
    }

    public boolean hasItems() { // false: opposite=hasNoItems action=buyItems subject=hasDiscount unrelated=openTill
        return !quantities.isEmpty();
    }

    public void giftWrap() { // false: opposite=unwrap action=isWrapped subject=wrapText unrelated=auditStock
        giftWrapped = true;
    }

    public void absorb(Map<String, Integer> other) { // false: opposite=splitBasket action=compareBaskets subject=absorbFees unrelated=printBarcode
        other.forEach((sku, n) -> quantities.merge(sku, n, Integer::sum));
    }

    public int unitCount() { // false: action=doubleUnits subject=couponCount unrelated=verifyCard
        return quantities.values().stream().reduce(0, Integer::sum);
    }

    public Optional<String> dearestItem() { // false: opposite=cheapestItem action=removeDearestItem subject=heaviestItem unrelated=bookSlot
        return quantities.keySet().stream().max(Comparator.comparing(prices));
    }
}
