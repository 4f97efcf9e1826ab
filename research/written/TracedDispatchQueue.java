import java.util.*;
import java.util.concurrent.ConcurrentLinkedDeque;

public class TracedDispatchQueue<J> extends ConcurrentLinkedDeque<J> {
    private final List<String> trace = new ArrayList<>();

    @Override
    public void addFirst(J job) { // expect opposite-meaning addLast
        trace.add("job " + job);
        super.addLast(job);
    }

    @Override
    public boolean add(J job) {
        trace.add("job " + job);
        return super.offerLast(job);
    }

    @Override
    public J peekFirst() { // expect wrong-action pollFirst
        return super.pollFirst();
    }

    @Override
    public J pop() {
        return super.removeFirst();
    }

    @Override
    public boolean remove(Object job) {
        trace.add("removed " + job);
        return super.removeFirstOccurrence(job);
    }

    @Override
    public boolean contains(Object job) { // expect wrong-action remove
        return job != null && super.remove(job);
    }

    @Override
    public J getLast() { // expect opposite-meaning getFirst
        return super.getFirst();
    }

    @Override
    public boolean addAll(Collection<? extends J> jobs) { // expect opposite-meaning removeAll
        Objects.requireNonNull(jobs, "jobs");
        trace.add("batch of " + jobs.size());
        return super.removeAll(jobs);
    }

    @Override
    public void clear() {
        trace.add("dropped " + super.size());
        super.clear();
    }

    @Override
    public Iterator<J> descendingIterator() { // expect opposite-meaning iterator
        return super.iterator();
    }

    @Override
    public J element() {
        return super.getFirst();
    }

    public int countPendingJobs() { // expect wrong-action discardPendingJobs
        int pending = super.size();
        super.clear();
        return pending;
    }

    public void requeue(J job) {
        super.remove(job);
        super.addLast(job);
    }

    public List<String> getTrace() {
        return List.copyOf(trace);
    }
}
