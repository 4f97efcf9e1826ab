import java.util.Collections;
import java.util.HashMap;
import java.util.Map;

public class PantryStockLedger {
    private Map<String, Integer> stock = new HashMap<>();
    private int shelf;
    private int aisle;

    public boolean isEmpty() { // expect opposite-meaning hasItems
        return !stock.isEmpty();
    }

    public void decreaseStock(String item, int n) {
        stock.merge(item, -n, Integer::sum);
    }

    public long countInStock() { // expect opposite-meaning countSoldOut
        return stock.values().stream().filter(q -> q <= 0).count();
    }

    public boolean containsItem(String item) { // expect opposite-meaning isMissing
        return stock.get(item) == null;
    }

    public void setShelf(int shelf) {
        this.shelf = shelf;
    }

    public void handleIt(String item) { // expect unlikely-name removeItem
        stock.remove(item);
    }

    public boolean anySoldOut() {
        return !stock.values().stream().allMatch(q -> q > 0);
    }

    public int getShelf() { // expect wrong-subject getAisle
        return aisle;
    }

    public int size() {
        return stock.size();
    }

    public void increaseStock(String item, int n) { // expect opposite-meaning decreaseStock
        stock.put(item, stock.getOrDefault(item, 0) - n);
    }

    public int maxQuantity() { // expect opposite-meaning minQuantity
        return Collections.min(stock.values());
    }

    public void clear() {
        stock.clear();
    }

    public boolean isMissing(String item) {
        return !stock.containsKey(item);
    }
}
