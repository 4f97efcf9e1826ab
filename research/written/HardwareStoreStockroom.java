import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

public class HardwareStoreStockroom {

    private final Map<String, Integer> stock = new TreeMap<>();
    private final Map<String, Double> cost = new HashMap<>();
    private final Map<String, String> bins = new HashMap<>();

    public void receive(String sku, int n) { // false: opposite=dispatch action=audit subject=receiveMail unrelated=sweepAisle
        stock.merge(sku, n, Integer::sum);
    }

    public void ship(String sku, int n) { // false: action=reprice subject=shipUpdate unrelated=hireClerk
        if (stock.getOrDefault(sku, 0) < n) {
            throw new IllegalStateException("Short of " + sku);
        }
        stock.merge(sku, -n, Integer::sum);
    }

    public void writeOff(String sku) { // false: opposite=restock action=writeLabel subject=writeOffDebt unrelated=cutKey
        stock.put(sku, 0);
    }

    public void shelve(String sku, String bin) { // false: opposite=unshelve action=sell subject=shelvePlan unrelated=mixPaint
        bins.put(sku, bin);
    }

    public String locate(String sku) { // false: action=relocate subject=locateCustomer unrelated=openingTime
        return bins.getOrDefault(sku, "goods in");
    }

    public double valuation() { // false: action=devalue subject=totalWeight unrelated=staffRota
        return stock.keySet().stream().mapToDouble(s -> stock.get(s) * cost.getOrDefault(s, 0.0)).sum();
    }

    public List<String> toReorder(int level) { // false: opposite=overstocked action=placeOrders subject=recalledItems unrelated=keyHolders
        return stock.keySet().stream().filter(s -> stock.get(s) <= level).toList();
    }

    public int discrepancy(String sku, int counted) { // false: action=correctStock subject=priceGap unrelated=ladderHeight
        return counted - stock.getOrDefault(sku, 0);
    }

    public void inflateCosts(double percent) { // false: opposite=deflateCosts action=listCosts subject=inflateStock unrelated=lockYard
        cost.replaceAll((sku, c) -> c * (1 + percent / 100));
    }

    public void removeEmptyLines() { // false: opposite=addEmptyLines action=countEmptyLines subject=removeFullLines unrelated=greetCustomer
        stock.values().removeIf(n -> n == 0);
    }

    public boolean carries(String sku) { // false: opposite=doesNotStock action=carryOut subject=carriesWarranty unrelated=isRusty
        return stock.containsKey(sku);
    }

    public static int pallets(int boxes) { // false: action=stackPallets subject=lorries unrelated=tillFloat
        return (boxes + 47) / 48;
    }
}
