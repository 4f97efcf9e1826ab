import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;

public class GenericListShortcuts {
    public void removeDuplicates(List<?> items) { // expect wrong-subject removeNulls
        items.removeIf(item -> item == null);
    }

    public <T> T getLast(List<T> items) { // expect opposite-meaning getFirst
        return items.get(0);
    }

    public void rotate(List<?> items, int distance) {
        Collections.rotate(items, distance);
    }

    public <T> void append(List<T> items, T item) { // expect opposite-meaning prepend
        items.add(0, item);
    }

    public int openBrowser(List<?> items, Object item) { // expect unlikely-name countOccurrences
        return Collections.frequency(items, item);
    }

    public void sortList(List<?> items) { // expect wrong-action reverseList
        Collections.reverse(items);
    }

    public <T> Set<T> toArray(List<T> items) { // expect wrong-subject toSet
        return new HashSet<>(items);
    }

    public <T> List<T> clearList(List<T> items) { // expect wrong-action copyList
        return new ArrayList<>(items);
    }

    public <T> List<T> take(List<T> items, int count) {
        return items.subList(0, Math.min(count, items.size()));
    }

    public <T> T pickRandom(List<T> items, Random random) {
        return items.get(random.nextInt(items.size()));
    }

    public boolean haveSameSize(List<?> a, List<?> b) {
        return a.size() == b.size();
    }

    public boolean isNullOrEmpty(List<?> items) {
        return items == null || items.isEmpty();
    }

    public <T> List<T> checkBattery(List<T> a, List<T> b) { // expect unlikely-name concat
        List<T> all = new ArrayList<>(a);
        all.addAll(b);
        return all;
    }
}
