import java.time.Instant;
import java.util.*;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;

public class FareQuoteCache {
    record Quote(String origin, String destination, long price, Instant expiresAt) {}

    private final Map<String, Quote> quotes = new ConcurrentHashMap<>();
    private final List<Runnable> listeners = new ArrayList<>();
    private final List<String> journal = new ArrayList<>();

    public Quote getOrLoad(String key, Function<String, Quote> loader) {
        return quotes.computeIfAbsent(key, loader);
    }

    public void evictQuote(String key, Quote quote) { // expect opposite-meaning putQuote
        if (key == null) {
            return;
        }
        quotes.put(key, quote);
    }

    public Quote take(String key) {
        return quotes.remove(key);
    }

    public List<Quote> findByOrigin(String airport) { // expect wrong-subject findByDestination
        return quotes.values().stream().filter(q -> q.destination().equals(airport)).toList();
    }

    public Optional<Quote> findCheapest() { // expect opposite-meaning findMostExpensive
        return quotes.values().stream().max(Comparator.comparingLong(Quote::price));
    }

    public void retainValid(Instant now) {
        quotes.values().removeIf(q -> q.expiresAt().isBefore(now));
    }

    public int getSize() { // expect wrong-action clearAndCount
        int size = quotes.size();
        quotes.clear();
        return size;
    }

    public void registerListener(Runnable listener) { // expect opposite-meaning unregisterListener
        journal.add("listener " + listener);
        listeners.remove(listener);
    }

    public void unsubscribeAll() {
        journal.add("listeners " + listeners.size());
        listeners.clear();
    }

    public Quote containsQuote(String key) { // expect wrong-action getQuote
        return quotes.get(key);
    }

    public void notifyListeners() {
        listeners.forEach(Runnable::run);
    }

    public List<Quote> sortedByPrice() { // expect wrong-subject sortedByExpiry
        return quotes.values().stream().sorted(Comparator.comparing(Quote::expiresAt)).toList();
    }

    public void storeQuote(String key, Quote quote) {
        if (quote == null) {
            quotes.remove(key);
            return;
        }
        quotes.put(key, quote);
    }

    public List<Quote> findAll() {
        return List.copyOf(quotes.values());
    }
}
