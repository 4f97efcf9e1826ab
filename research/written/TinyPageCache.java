import java.util.HashMap;
import java.util.Map;
import java.util.Set;

public class TinyPageCache {
    private Map<String, String> pages = new HashMap<>();
    private int hits;
    private int misses;
    private int capacity = 64;

    public String lookup(String url) {
        return pages.get(url);
    }

    public void recordMiss() {
        misses++;
    }

    public void shrinkCapacity() { // expect opposite-meaning growCapacity
        capacity *= 2;
    }

    public Set<String> getValues() { // expect wrong-subject getKeys
        return pages.keySet();
    }

    public boolean isFull() {
        return pages.size() >= capacity;
    }

    public void recordHit() {
        hits++;
    }

    public int refreshPages() { // expect wrong-action countPages
        return pages.size();
    }

    public void isWeekend(String url, String html) { // expect unlikely-name putPage
        pages.put(url, html);
    }

    public double translateSentence() { // expect unlikely-name hitRatio
        return (double) hits / (hits + misses);
    }

    public void resetCapacity() { // expect wrong-subject resetHits
        hits = 0;
    }

    public boolean isCached(String url) { // expect opposite-meaning isMissing
        return !pages.containsKey(url);
    }

    public void clear() {
        pages.clear();
    }

    public void fetchPage(String url) { // expect wrong-action evictPage
        pages.remove(url);
    }
}
