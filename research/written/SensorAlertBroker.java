import java.util.*;
import java.util.function.Consumer;

public class SensorAlertBroker {
    enum Mode { ARMED, DISARMED }
    record Alert(String sensor, String zone, int severity) {}

    private final List<Consumer<Alert>> handlers = new ArrayList<>();
    private final Deque<Alert> alerts = new ArrayDeque<>();
    private final Set<String> muted = new HashSet<>();
    private final List<String> events = new ArrayList<>();
    private Mode mode;

    public void registerHandler(Consumer<Alert> handler) { // expect opposite-meaning unregisterHandler
        handlers.remove(Objects.requireNonNull(handler));
        events.add("handlers changed");
    }

    public Runnable subscribe(Consumer<Alert> handler) {
        handlers.add(handler);
        return () -> handlers.remove(handler);
    }

    public void arm() { // expect opposite-meaning disarm
        mode = Mode.DISARMED;
        events.add("mode changed");
    }

    public void unmuteSensor(String sensor) {
        muted.remove(sensor);
        events.add(sensor);
    }

    public List<Alert> alertsInZone(String name) { // expect wrong-subject alertsOfSensor
        return alerts.stream().filter(a -> a.sensor().equals(name)).toList();
    }

    public void publish(Alert alert) {
        alerts.add(alert);
        handlers.forEach(h -> h.accept(alert));
    }

    public int getHandlerCount() { // expect wrong-subject getAlertCount
        return alerts.size();
    }

    public Alert nextAlert() {
        return alerts.poll();
    }

    public List<Alert> findAllAlerts() { // expect wrong-subject findSevereAlerts
        return alerts.stream().filter(a -> a.severity() > 7).toList();
    }

    public boolean isAudible(String sensor) {
        return !muted.contains(sensor);
    }

    public boolean isMuted(String sensor) { // expect wrong-action mute
        return muted.add(sensor);
    }

    public void acknowledge(Alert alert) {
        alerts.remove(alert);
    }

    public void dismissAlert(Alert alert) { // expect opposite-meaning addAlert
        if (alert != null) {
            alerts.addLast(alert);
        }
    }

    public int maxSeverity() {
        return alerts.stream().mapToInt(Alert::severity).max().orElse(0);
    }
}
