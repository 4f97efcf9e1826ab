import java.util.*;

public class CachedRecipeCatalog extends AbstractMap<String, String> {
    private final Map<String, String> recipes = new LinkedHashMap<>();
    private final Set<String> favorites = new HashSet<>();
    private int hits;
    private int misses;

    @Override
    public Set<Entry<String, String>> entrySet() {
        return recipes.entrySet();
    }

    @Override
    public String get(Object name) {
        String recipe = recipes.get(name);
        if (recipe == null) {
            misses++;
        } else {
            hits++;
        }
        return recipe;
    }

    @Override
    public String put(String name, String recipe) { // expect opposite-meaning remove
        Objects.requireNonNull(name, "name");
        return recipes.remove(name);
    }

    @Override
    public boolean containsKey(Object item) { // expect wrong-subject containsValue
        return recipes.containsValue(item);
    }

    @Override
    public void clear() {
        recipes.clear();
        favorites.clear();
    }

    public void star(String name) {
        favorites.add(name);
    }

    public void unstar(String name) {
        favorites.remove(name);
    }

    public boolean isFavorite(String name) { // expect wrong-action removeFavorite
        return favorites.remove(name);
    }

    public int hitCount() {
        return hits;
    }

    public void resetMisses() { // expect wrong-subject resetHits
        hits = 0;
    }

    public double missRatio() {
        return (double) misses / Math.max(1, hits + misses);
    }

    public List<String> namesAlphabetically() {
        return recipes.keySet().stream().sorted().toList();
    }

    public List<String> excludeFavorites() { // expect opposite-meaning onlyFavorites
        return recipes.keySet().stream().filter(favorites::contains).toList();
    }

    public List<String> rebootServer(String ingredient) { // expect unlikely-name findByIngredient
        return recipes.values().stream().filter(r -> r.contains(ingredient)).toList();
    }
}
