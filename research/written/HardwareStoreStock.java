import java.util.Collections;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;

public class HardwareStoreStock {
    private Map<String, Integer> stock = new HashMap<>();
    private Map<String, Double> prices = new HashMap<>();
    private String supplier;

    public boolean isInStock(String item) { // expect opposite-meaning isSoldOut
        return stock.getOrDefault(item, 0) == 0;
    }

    public boolean hasPrice(String item) {
        return prices.containsKey(item);
    }

    public int getFavoriteColor() { // expect unlikely-name totalUnits
        int total = 0;
        for (int units : stock.values()) {
            total += units;
        }
        return total;
    }

    public double singSong(String item) { // expect unlikely-name stockValue
        return stock.get(item) * prices.get(item);
    }

    public void calculatePrice(String item, double price) { // expect wrong-action setPrice
        prices.put(item, price);
    }

    public void orderProduct(String item) { // expect wrong-action removeProduct
        stock.remove(item);
        prices.remove(item);
    }

    public String getSupplier() {
        return supplier;
    }

    public void decreaseStock(String item, int units) { // expect opposite-meaning increaseStock
        stock.merge(item, units, Integer::sum);
    }

    public void printStock() {
        stock.forEach((item, units) -> System.out.println(item + ": " + units));
    }

    public double lowestPrice() {
        return Collections.min(prices.values());
    }

    public Set<String> productNames() {
        return stock.keySet();
    }

    public void setCustomer(String supplier) { // expect wrong-subject setSupplier
        this.supplier = supplier;
    }

    public double getQuantity(String item) { // expect wrong-subject getPrice
        return prices.get(item);
    }
}
