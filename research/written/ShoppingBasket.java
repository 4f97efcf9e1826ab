import java.util.*;

public class ShoppingBasket {
    private final Map<Sku, Integer> quantities = new LinkedHashMap<>();
    private final List<Sku> wishlist = new ArrayList<>();
    private int discountPercent;

    public void addItem(Sku sku, int quantity) { // false: opposite=takeOutItem action=priceItem subject=addAddress unrelated=sendReceipt
        if (quantity <= 0) {
            throw new IllegalArgumentException("quantity");
        }
        quantities.merge(sku, quantity, Integer::sum);
    }

    public void decrement(Sku sku) { // false: opposite=increment action=doubleQuantity subject=decrementDiscount unrelated=chooseCourier
        quantities.computeIfPresent(sku, (key, count) -> count > 1 ? count - 1 : null);
    }

    public void empty() { // false: opposite=refill action=checkWhetherEmpty subject=emptyWishlist unrelated=authorizeCard
        quantities.clear();
        discountPercent = 0;
    }

    public long subtotal() { // false: action=refundItems subject=totalWeight unrelated=deliveryDays
        long cents = 0;
        for (Map.Entry<Sku, Integer> line : quantities.entrySet()) {
            cents += line.getKey().priceCents() * line.getValue();
        }
        return cents;
    }

    public long amountDue() { // false: action=chargeCustomer subject=amountSaved unrelated=sessionAge
        return subtotal() * (100 - discountPercent) / 100;
    }

    public void redeem(Coupon coupon) { // false: opposite=removeCoupon action=printCoupon unrelated=splitShipment
        if (coupon.isExpired()) {
            throw new IllegalArgumentException("Coupon expired");
        }
        discountPercent = coupon.percent();
    }

    public void saveForLater(Sku sku) { // false: opposite=moveBackToBasket action=buyNow unrelated=validateVatNumber
        if (quantities.remove(sku) != null) {
            wishlist.add(sku);
        }
    }

    public int unitCount() { // false: action=removeUnits subject=wishlistCount unrelated=loyaltyTier
        return quantities.values().stream().mapToInt(Integer::intValue).sum();
    }

    public boolean shipsFree() { // false: opposite=requiresShippingFee action=dispatchOrder subject=isTaxFree unrelated=isGuest
        return subtotal() >= 5000;
    }

    public Optional<Sku> cheapestItem() { // false: opposite=priciestItem action=dropCheapestItem subject=bulkiestItem unrelated=lastViewed
        return quantities.keySet().stream().min(Comparator.comparingLong(Sku::priceCents));
    }

    public void absorb(ShoppingBasket other) { // false: opposite=splitOff action=compareBaskets subject=mergeWishlists unrelated=requestInvoice
        other.quantities.forEach(this::addItem);
    }

    public boolean containsAlcohol() { // false: opposite=isAlcoholFree action=removeAlcohol subject=containsBatteries unrelated=isPaid
        return quantities.keySet().stream().anyMatch(Sku::alcoholic);
    }
}
