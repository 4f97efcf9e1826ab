package io.shortlived.cache;

import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.LongSupplier;

public class LeaseCache {
    private record Entry(String value, long deadline) {}

    private final Map<String, Entry> entries = new HashMap<>();
    private final LongSupplier clock;
    private final long ttl;

    public LeaseCache(long ttl, LongSupplier clock) {
        this.ttl = ttl;
        this.clock = clock;
    }

    public void put(String key, String value) {
        entries.put(Objects.requireNonNull(key), new Entry(Objects.requireNonNull(value), clock.getAsLong() + ttl));
    }

    public boolean putIfAbsent(String key, String value) {
        if (get(key) != null) {
            return false;
        }
        put(key, value);
        return true;
    }

    public String get(String key) {
        Entry entry = entries.get(key);
        return entry == null || entry.deadline() <= clock.getAsLong() ? null : entry.value();
    }

    public String getOrLoad(String key, Function<String, String> loader) {
        if (get(key) == null) {
            put(key, loader.apply(key));
        }
        return get(key);
    }

    public void invalidate(String key) {
        entries.remove(key);
    }

    public void invalidateAll() {
        entries.clear();
    }

    public int size() {
        return entries.size();
    }
}
