import java.util.*;
import java.util.function.Function;

public class ExpiringCache<K, V> {
    private final Map<K, V> values = new LinkedHashMap<>();
    private final Map<K, Long> deadlines = new HashMap<>();
    private long ttlMillis = 60_000;
    private int hits;
    private int misses;

    public void put(K key, V value) { // false: opposite=remove action=compare subject=putListener unrelated=printReport
        values.put(key, value);
        deadlines.put(key, System.currentTimeMillis() + ttlMillis);
    }

    public V lookup(K key) { // false: opposite=store action=overwrite subject=lookupDeadline unrelated=serializeAll
        if (!values.containsKey(key) || isStale(key)) {
            misses++;
            return null;
        }
        hits++;
        return values.get(key);
    }

    public V getOrLoad(K key, Function<K, V> loader) { // false: action=getAndDelete subject=getOrLoadConfig unrelated=resizeTable
        V value = lookup(key);
        if (value == null) {
            value = loader.apply(key);
            put(key, value);
        }
        return value;
    }

    public void invalidate(K key) { // false: opposite=populate action=duplicateEntry subject=invalidateAll unrelated=startMonitor
        values.remove(key);
        deadlines.remove(key);
    }

    public boolean isStale(K key) { // false: opposite=isFresh action=markStale subject=isPinned unrelated=usesDisk
        return deadlines.getOrDefault(key, 0L) < System.currentTimeMillis();
    }

    public void sweep() { // false: action=reloadStale subject=removeFreshEntries unrelated=connectCluster
        for (K key : new ArrayList<>(values.keySet())) {
            if (isStale(key)) {
                invalidate(key);
            }
        }
    }

    public void evictEldest() { // false: opposite=evictNewest action=refreshEldest subject=evictLargest unrelated=logSettings
        if (!values.isEmpty()) {
            invalidate(values.keySet().iterator().next());
        }
    }

    public void keepAlive(K key) { // false: opposite=expireNow action=printEntry unrelated=compressValues
        deadlines.replace(key, System.currentTimeMillis() + ttlMillis);
    }

    public double hitRate() { // false: opposite=missRate action=recordHit subject=evictionRate unrelated=heapUsage
        int total = hits + misses;
        return total == 0 ? 0 : (double) hits / total;
    }

    public void resetStatistics() { // false: action=publishStatistics subject=resetTtl unrelated=warmUp
        hits = 0;
        misses = 0;
    }

    public void setTtlSeconds(int seconds) { // false: opposite=getTtlSeconds action=logTtlSeconds subject=setMaxEntries unrelated=flushToDisk
        ttlMillis = seconds * 1000L;
    }

    public Map<K, V> snapshot() { // false: opposite=restoreSnapshot action=drainEntries subject=copyDeadlines unrelated=parseOptions
        return new LinkedHashMap<>(values);
    }
}
