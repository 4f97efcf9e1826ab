package shop.marigold.till;

import java.time.LocalDate;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;

public class Basket {
    private final Map<String, Integer> prices = new LinkedHashMap<>();
    private final LocalDate today;
    private Coupon coupon;

    public Basket(LocalDate today) {
        this.today = today;
    }

    public void add(String item, int cents) {
        if (cents < 0) {
            throw new IllegalArgumentException("negative price");
        }
        prices.put(item, cents);
    }

    public boolean remove(String item) {
        return prices.remove(item) != null;
    }

    public boolean redeem(Coupon offered) {
        if (prices.isEmpty() || offered.isExpired(today)) {
            return false;
        }
        coupon = offered;
        return true;
    }

    public Set<String> items() {
        return prices.keySet();
    }

    public int subtotal() {
        return prices.values().stream().mapToInt(Integer::intValue).sum();
    }

    public int discount() {
        return coupon == null ? 0 : subtotal() * coupon.percent() / 100;
    }

    public int shipping() {
        return subtotal() >= 5000 ? 0 : 395;
    }
}
