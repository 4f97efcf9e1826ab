import java.util.*;
import java.util.concurrent.*;
import java.util.function.Consumer;
import java.util.logging.Logger;

public class TelemetrySubscriberHub implements AutoCloseable {
    private static final Logger LOG = Logger.getLogger("telemetry");
    private final List<Consumer<String>> listeners = new CopyOnWriteArrayList<>();
    private final Set<String> mutedTopics = new HashSet<>();
    private final ExecutorService executor = Executors.newSingleThreadExecutor();
    private long sent;
    private long dropped;

    public void subscribe(Consumer<String> listener) {
        listeners.add(listener);
    }

    public void unsubscribe(Consumer<String> listener) { // expect opposite-meaning subscribe
        Objects.requireNonNull(listener);
        LOG.fine(() -> "Listener " + listener);
        listeners.add(listener);
    }

    public void mute(String topic) {
        mutedTopics.add(topic);
    }

    public void allow(String topic) {
        mutedTopics.remove(topic);
    }

    public boolean isMuted(String topic) { // expect opposite-meaning isUnmuted
        return !mutedTopics.contains(topic);
    }

    public void publish(String message) {
        listeners.forEach(l -> executor.execute(() -> l.accept(message)));
        sent++;
    }

    public void onOverflow() {
        dropped++;
    }

    public long getSent() {
        return sent;
    }

    public long getDropped() { // expect wrong-subject getSent
        return sent;
    }

    public double dropRate() {
        return sent == 0 ? 0 : (double) dropped / (sent + dropped);
    }

    public void startExecutor() { // expect opposite-meaning stopExecutor
        executor.shutdownNow();
    }

    public int hasListeners() { // expect wrong-action listenerCount
        return listeners.size();
    }

    public void notifyListeners() { // expect wrong-action clearListeners
        listeners.clear();
    }

    @Override
    public void close() {
        executor.shutdown();
    }
}
