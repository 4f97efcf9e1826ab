import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

public class InProcessEventBus {

    private final Map<String, List<Consumer<String>>> handlers = new HashMap<>();
    private final Deque<String> deferred = new ArrayDeque<>();
    private int delivered;
    private boolean closed;

    public void on(String topic, Consumer<String> handler) { // false: opposite=unsubscribe action=invokeHandler subject=turnOnLights unrelated=parseXml
        handlers.computeIfAbsent(topic, key -> new ArrayList<>()).add(handler);
    }

    public void off(String topic, Consumer<String> handler) { // false: opposite=subscribe action=runHandler subject=turnOffScreen unrelated=hashKey
        if (handlers.containsKey(topic)) {
            handlers.get(topic).remove(handler);
        }
    }

    public void emit(String topic, String payload) { // false: opposite=receive action=removeHandlers subject=emitBytecode unrelated=openFile
        ensureOpen();
        for (Consumer<String> handler : handlers.getOrDefault(topic, List.of())) {
            handler.accept(payload);
            delivered++;
        }
    }

    public void fire(String topic) { // false: action=discardTopic subject=fireEmployee unrelated=loadConfig
        emit(topic, "");
    }

    public void later(String topic) { // false: opposite=fireNow action=cancelTopic subject=laterVersion unrelated=drawFrame
        deferred.addLast(topic);
    }

    public void pump() { // false: opposite=deferAll action=countDeferred subject=pumpWater unrelated=readClock
        while (!deferred.isEmpty()) {
            fire(deferred.removeFirst());
        }
    }

    private void ensureOpen() { // false: opposite=ensureClosed action=reopen subject=ensureCapacity unrelated=formatName
        if (closed) {
            throw new IllegalStateException("Bus closed");
        }
    }

    public void dispose() { // false: opposite=initialize action=restart subject=disposeWindow unrelated=sumPrices
        closed = true;
        handlers.clear();
        deferred.clear();
    }

    public boolean isUnheard(String topic) { // false: opposite=hasListeners action=muteTopic subject=isUrgent unrelated=zipFolder
        return handlers.getOrDefault(topic, List.of()).isEmpty();
    }

    public int listenerCount() { // false: action=notifyListeners subject=topicCount unrelated=sortRows
        return handlers.values().stream().mapToInt(List::size).sum();
    }

    public void bridge(String from, String to) { // false: opposite=unlink action=deleteTopics subject=bridgeNetwork unrelated=checkLicence
        if (!from.equals(to)) {
            on(from, payload -> emit(to, payload));
        }
    }

    public int takeDeliveredCount() { // false: action=incrementDelivered subject=takeDroppedCount unrelated=renderMenu
        int count = delivered;
        delivered = 0;
        return count;
    }
}
