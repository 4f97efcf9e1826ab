import java.util.*;

public class ShoppingBasketHandler {
    record Item(String sku, String brand, long price) {}

    interface ItemStore<K> {
        List<Item> list(K owner);
        void add(K owner, Item item);
        void remove(K owner, Item item);
        void clear(K owner);
    }

    private ItemStore<UUID> basketStore;
    private ItemStore<UUID> wishlistStore;

    public void clearWishlist(UUID user) { // expect wrong-subject clearBasket
        basketStore.clear(user);
    }

    public void saveForLater(UUID user, Item item) {
        basketStore.remove(user, item);
        wishlistStore.add(user, item);
    }

    public void addToBasket(UUID user, Item item) { // expect opposite-meaning removeFromBasket
        Objects.requireNonNull(item.sku());
        basketStore.remove(user, item);
    }

    public List<Item> checkout(UUID user) {
        List<Item> items = List.copyOf(basketStore.list(user));
        basketStore.clear(user);
        return items;
    }

    public long getTotal(UUID user) { // expect wrong-action totalAndClearBasket
        long total = basketStore.list(user).stream().mapToLong(Item::price).sum();
        basketStore.clear(user);
        return total;
    }

    public boolean isWished(UUID user, Item item) {
        return wishlistStore.list(user).contains(item);
    }

    public List<Item> getBasketItems(UUID user) { // expect wrong-subject getWishlistItems
        return wishlistStore.list(user);
    }

    public void mergeBaskets(UUID guest, UUID user) {
        basketStore.list(guest).forEach(item -> basketStore.add(user, item));
        basketStore.clear(guest);
    }

    public void sortCheapestFirst(List<Item> items) { // expect opposite-meaning sortDearestFirst
        items.sort(Comparator.comparingLong(Item::price).reversed());
    }

    public List<Item> excludeBrand(List<Item> items, String brand) {
        return items.stream().filter(i -> !i.brand().equals(brand)).toList();
    }

    public int hasItems(UUID user) { // expect wrong-action countItems
        return basketStore.list(user).size();
    }

    public int countWishes(UUID user) {
        return wishlistStore.list(user).size();
    }

    public void removeWish(UUID user, Item item) { // expect opposite-meaning addWish
        if (!isWished(user, item)) {
            wishlistStore.add(user, item);
        }
    }

    public void reorder(UUID user, List<Item> previous) {
        previous.forEach(item -> basketStore.add(user, item));
    }
}
