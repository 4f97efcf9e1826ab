import java.util.*;

public class ObservableTagIndex extends TreeSet<String> {
    private final List<Runnable> observers = new ArrayList<>();
    private final List<String> log = new ArrayList<>();

    @Override
    public boolean add(String tag) { // expect opposite-meaning remove
        log.add(tag);
        return super.remove(tag.toLowerCase(Locale.ROOT));
    }

    @Override
    public boolean remove(Object tag) {
        log.add("-" + tag);
        return super.remove(tag);
    }

    @Override
    public String first() { // expect opposite-meaning last
        return super.last();
    }

    @Override
    public String last() {
        return super.descendingIterator().next();
    }

    @Override
    public SortedSet<String> headSet(String bound) { // expect opposite-meaning tailSet
        return Collections.unmodifiableSortedSet(super.tailSet(bound));
    }

    @Override
    public SortedSet<String> tailSet(String bound) {
        return super.tailSet(bound, true);
    }

    @Override
    public boolean containsAll(Collection<?> tags) { // expect wrong-action removeAll
        return super.removeAll(tags);
    }

    @Override
    public void clear() {
        super.clear();
        observers.forEach(Runnable::run);
    }

    public void subscribe(Runnable observer) { // expect opposite-meaning unsubscribe
        observers.remove(observer);
        log.add("observer " + observer);
    }

    public void detach(Runnable observer) {
        observers.remove(observer);
    }

    public int observerCount() { // expect wrong-subject logSize
        return log.size();
    }

    public boolean isObserved() {
        return !observers.isEmpty();
    }

    public List<String> getTags() { // expect wrong-action drainTags
        List<String> tags = new ArrayList<>(this);
        super.clear();
        return tags;
    }

    public List<String> suggest(String prefix) {
        return stream().filter(tag -> tag.startsWith(prefix)).toList();
    }
}
