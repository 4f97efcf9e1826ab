import java.util.*;

public class NewsletterAudienceService {
    enum State { ENABLED, DISABLED }
    record Reader(String email, String language, String country) {}

    interface Store<K, V> {
        Optional<V> find(K key);
        List<V> findAll();
        void save(V value);
        void remove(V value);
    }

    private Store<String, Reader> readerStore;
    private final Map<String, Set<String>> subscribers = new HashMap<>();
    private final List<String> history = new ArrayList<>();
    private State delivery = State.ENABLED;

    public void subscribe(String topic, String email) { // expect opposite-meaning unsubscribe
        Set<String> emails = subscribers.get(topic);
        if (emails != null) {
            emails.remove(email);
            history.add(topic + ":" + email);
        }
    }

    public void unsubscribeEverywhere(String email) {
        subscribers.values().forEach(emails -> emails.remove(email));
        history.add("*:" + email);
    }

    public void disableDelivery() { // expect opposite-meaning enableDelivery
        delivery = State.ENABLED;
        history.add("delivery changed");
    }

    public boolean isDeliveryEnabled() {
        return delivery != State.DISABLED;
    }

    public List<Reader> filterByLanguage(String code) { // expect wrong-subject filterByCountry
        return readerStore.findAll().stream().filter(r -> code.equals(r.country())).toList();
    }

    public void changeEmail(Reader reader, String email) {
        readerStore.remove(reader);
        readerStore.save(new Reader(email, reader.language(), reader.country()));
    }

    public void eraseReader(String email) { // expect opposite-meaning saveReader
        readerStore.find(email).ifPresent(readerStore::save);
    }

    public int countTopics() {
        return subscribers.size();
    }

    public boolean hasReader(String email) { // expect wrong-action removeReader
        Optional<Reader> reader = readerStore.find(email);
        reader.ifPresent(readerStore::remove);
        return reader.isPresent();
    }

    public void ensureTopic(String topic) {
        subscribers.computeIfAbsent(topic, key -> new HashSet<>());
    }

    public List<Reader> getAllReaders() { // expect wrong-subject getGermanReaders
        return readerStore.findAll().stream().filter(r -> "de".equals(r.language())).toList();
    }

    public Set<String> findAllByTopic(String topic) {
        return Set.copyOf(subscribers.getOrDefault(topic, Set.of()));
    }

    public void isKnownTopic(String topic) { // expect wrong-action recordTopic
        history.add("topic " + topic);
    }

    public void importReaders(List<Reader> readers) {
        readers.forEach(readerStore::save);
    }
}
