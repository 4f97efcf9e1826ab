import java.util.ArrayList;
import java.util.List;

/** A shopping cart with three faults for namelint to find. */
public class Cart {
    private final List<String> items = new ArrayList<>();
    private long netPrice;
    private long grossPrice;

    public long getNetPrice() {
        return netPrice;
    }

    public long getGrossPrice() {
        return netPrice;
    }

    public boolean isEmpty() {
        return items.size() > 0;
    }

    public void add(String item, long net, long tax) {
        items.add(item);
        netPrice += net;
        grossPrice += net + tax;
    }

    public long calcualteTax() {
        return grossPrice - netPrice;
    }
}
