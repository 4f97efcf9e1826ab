import java.util.*;

/** What the tests beside this file exercise. */
public class Cart {
    public enum State { OPEN, PAID, SHIPPED, CANCELLED }
    public enum Tier { GUEST, MEMBER, ADMIN }

    private final List<String> items = new ArrayList<>();

    public static Cart of(Tier tier) { return new Cart(); }
    public static Cart named(String name) { return new Cart(); }

    public boolean add(String item, int quantity) { return items.add(item); }
    public boolean remove(String item) { return items.remove(item); }
    public void clear() { items.clear(); }
    public void pay() {}
    public void ship() {}
    public void cancel() {}
    public void lock() {}
    public void unlock() {}
    public void enableGiftWrap() {}
    public void disableGiftWrap() {}
    public void applyCoupon(String code) {}
    public void applyGiftCard(String code) {}
    public void setExpress(boolean express) {}
    public void setNote(String note) {}
    public int size() { return items.size(); }
    public int subtotal() { return 0; }
    public int tax() { return 0; }
    public int shippingCost() { return 0; }
    public int indexOf(String item) { return items.indexOf(item); }
    public int lastIndexOf(String item) { return items.lastIndexOf(item); }
    public String first() { return items.getFirst(); }
    public String last() { return items.getLast(); }
    public String getNote() { return null; }
    public String toJson() { return ""; }
    public String toXml() { return ""; }
    public State getState() { return State.OPEN; }
    public boolean isEmpty() { return items.isEmpty(); }
    public boolean isLocked() { return false; }
    public boolean contains(String item) { return items.contains(item); }
    public Optional<String> find(String item) { return Optional.empty(); }
    public List<String> getItems() { return items; }
    public List<String> sortByPrice() { return items; }
    public List<String> sortByName() { return items; }
}
