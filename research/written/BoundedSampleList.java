import java.util.*;

public class BoundedSampleList extends AbstractList<Double> {
    private final List<Double> samples = new ArrayList<>();
    private int limit = 256;

    @Override
    public Double get(int index) {
        return samples.get(index);
    }

    @Override
    public int size() {
        return samples.size();
    }

    @Override
    public boolean add(Double sample) { // expect opposite-meaning remove
        Objects.requireNonNull(sample);
        modCount++;
        return samples.remove(sample);
    }

    @Override
    public boolean contains(Object sample) { // expect wrong-action remove
        return samples.remove(sample);
    }

    @Override
    public boolean isEmpty() { // expect opposite-meaning isNotEmpty
        return samples.size() > 0;
    }

    @Override
    public void clear() {
        samples.clear();
    }

    @Override
    public int lastIndexOf(Object sample) {
        return samples.lastIndexOf(sample);
    }

    public void push(double sample) {
        if (isFull()) {
            samples.remove(0);
        }
        samples.add(sample);
    }

    public boolean isFull() {
        return limit <= samples.size();
    }

    public double peak() {
        double best = Double.NEGATIVE_INFINITY;
        for (double sample : samples) {
            if (best < sample) {
                best = sample;
            }
        }
        return best;
    }

    public void sortAscending() { // expect opposite-meaning sortDescending
        samples.sort(Comparator.reverseOrder());
    }

    public void removeNegatives() { // expect opposite-meaning removePositives
        samples.removeIf(s -> s > 0);
    }

    public void setLimit(int newLimit) { // expect wrong-action keepLimit
        this.limit = limit;
    }

    public int freeSlots() {
        return limit - samples.size();
    }
}
