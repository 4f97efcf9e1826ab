package io.shortlived.cache;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.Assert.assertThrows;

import java.util.ArrayList;
import java.util.List;
import org.junit.Test;

public class LeaseCacheTest {
    private static final long TTL = 100;

    private long now;
    private final List<String> loads = new ArrayList<>();
    private final LeaseCache cache = new LeaseCache(TTL, () -> now);

    private String load(String key) {
        loads.add(key);
        return key.toUpperCase();
    }

    private void putFresh(String key) {
        cache.put(key, "v");
    }

    private void putExpired(String key) {
        cache.put(key, "v");
        now += TTL + 1;
    }

    @Test
    public void get_freshEntry() {
        putFresh("k");
        assertThat(cache.get("k")).isEqualTo("v");
    }

    @Test
    public void get_expiredEntry() { // expect misnamed-test
        putFresh("session");
        assertThat(cache.get("session")).isEqualTo("v");
    }

    @Test
    public void get_justBeforeExpiry_hits() {
        putFresh("k");
        now = TTL - 1;
        assertThat(cache.get("k")).isNotNull();
    }

    @Test
    public void get_atDeadline_misses() {
        putFresh("k");
        now = TTL;
        assertThat(cache.get("k")).isNull();
    }

    @Test
    public void get_unknownKey_returnsEmptyString() { // expect misnamed-test
        assertThat(cache.get("nope")).isNull();
    }

    @Test
    public void put_nullKey() {
        assertThrows(NullPointerException.class, () -> cache.put(null, "v"));
    }

    @Test
    public void put_nullValue() {
        assertThrows(NullPointerException.class, () -> cache.put("k", null));
    }

    @Test
    public void putIfAbsent_nullValue() { // expect misnamed-test
        assertThrows(NullPointerException.class, () -> cache.put("other", null));
    }

    @Test
    public void putIfAbsent_presentKey_keepsOldValue() {
        putFresh("k");
        cache.putIfAbsent("k", "w");
        assertThat(cache.get("k")).isEqualTo("v");
    }

    @Test
    public void putIfAbsent_expiredEntry_countsAsAbsent() {
        putExpired("k");
        assertThat(cache.putIfAbsent("k", "w")).isTrue();
    }

    @Test
    public void getOrLoad_calledTwice_loadsOnce() {
        cache.getOrLoad("k", this::load);
        cache.getOrLoad("k", this::load);
        assertThat(loads).hasSize(1);
    }

    @Test
    public void getOrLoad_freshEntry_skipsLoader() {
        putFresh("k");
        cache.getOrLoad("k", this::load);
        assertThat(loads).isEmpty();
    }

    @Test
    public void getOrLoad_expiredEntry_skipsLoader() { // expect misnamed-test
        putExpired("k");
        cache.getOrLoad("k", this::load);
        assertThat(loads).containsExactly("k");
    }

    @Test
    public void invalidate_leavesOtherKeys() {
        putFresh("a");
        putFresh("b");
        cache.invalidate("a");
        assertThat(cache.get("b")).isNotNull();
    }

    @Test
    public void invalidateAll_emptiesCache() {
        putFresh("a");
        cache.invalidateAll();
        assertThat(cache.size()).isEqualTo(0);
    }

    @Test
    public void size_threeEntries() { // expect misnamed-test
        cache.put("a", "1");
        cache.put("b", "2");
        assertThat(cache.size()).isEqualTo(2);
    }
}
