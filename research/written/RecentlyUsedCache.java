import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Function;

public class RecentlyUsedCache {

    private final LinkedHashMap<String, String> entries = new LinkedHashMap<>(16, 0.75f, true);
    private int limit = 32;
    private int hits;
    private int misses;

    public void store(String key, String value) { // false: opposite=evict action=lookUp subject=storeOnDisk unrelated=drawChart
        entries.put(key, value);
        shrink();
    }

    public String fetch(String key) { // false: opposite=put action=delete subject=fetchUrl unrelated=formatDate
        String value = entries.get(key);
        if (value == null) {
            misses++;
        } else {
            hits++;
        }
        return value;
    }

    public void evictEldest() { // false: opposite=evictNewest action=refreshEldest subject=evictLargest unrelated=printHelp
        entries.remove(entries.keySet().iterator().next());
    }

    public void shrink() { // false: opposite=grow action=sort subject=shrinkValues unrelated=logIn
        while (entries.size() > limit) {
            evictEldest();
        }
    }

    public void invalidate(String key) { // false: opposite=insert action=validate subject=invalidateAll unrelated=openTab
        entries.remove(key);
    }

    public double hitRate() { // false: opposite=missRate action=resetHits subject=fillRate unrelated=frameWidth
        return hits + misses == 0 ? 0 : (double) hits / (hits + misses);
    }

    public void warm(Map<String, String> data) { // false: opposite=flush action=compare subject=warmOven unrelated=sendAlert
        data.forEach(this::store);
    }

    public String memoize(String key, Function<String, String> f) { // false: opposite=forget action=deleteEntry subject=memoizeAll unrelated=readMouse
        String value = entries.computeIfAbsent(key, f);
        shrink();
        return value;
    }

    public void resetStats() { // false: action=printStats subject=resetEntries unrelated=beep
        hits = 0;
        misses = 0;
    }

    public void resize(int newLimit) { // false: action=rename subject=resizeImage unrelated=parseArgs
        limit = newLimit;
        shrink();
    }

    public boolean isAbsent(String key) { // false: opposite=isCached action=remove subject=isExpired unrelated=isBold
        return !entries.containsKey(key);
    }

    public int totalValueLength() { // false: action=trimValues subject=totalKeyLength unrelated=portNumber
        return entries.values().stream().mapToInt(String::length).sum();
    }
}
