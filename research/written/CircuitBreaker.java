import java.util.function.Supplier;
import java.util.logging.Logger;

public class CircuitBreaker {
    private static final Logger LOG = Logger.getLogger("breaker");
    private int threshold = 5;
    private int failures;
    private long calls;
    private long openedAt;
    private boolean open;

    public <T> T guard(Supplier<T> action) { // false: action=scheduleForLater unrelated=readConfig
        failFast();
        calls++;
        try {
            T result = action.get();
            onSuccess();
            return result;
        } catch (RuntimeException e) {
            onFailure();
            throw e;
        }
    }

    private void onSuccess() { // false: opposite=onError action=incrementFailures subject=onShutdown unrelated=resolveEndpoint
        failures = 0;
        open = false;
    }

    private void onFailure() { // false: opposite=onRecovery action=clearFailures subject=onStartup unrelated=compressPayload
        if (++failures >= threshold) {
            trip();
        }
    }

    public void trip() { // false: opposite=closeCircuit action=inspectCircuit unrelated=registerMetrics
        open = true;
        openedAt = System.currentTimeMillis();
        LOG.warning("Circuit opened");
    }

    public void reset() { // false: opposite=forceOpen action=report subject=resetThreshold unrelated=spawnWorker
        open = false;
        failures = 0;
        calls = 0;
    }

    public boolean allowsRequests() { // false: opposite=blocksRequests action=replayRequests subject=allowsNulls unrelated=isEncrypted
        return !open || cooldownLeft() == 0;
    }

    public long cooldownLeft() { // false: opposite=cooldownElapsed action=restartCooldown subject=retriesLeft unrelated=payloadSize
        return Math.max(0, openedAt + 30_000 - System.currentTimeMillis());
    }

    private void failFast() { // false: action=waitUntilClosed unrelated=warmCache
        if (!allowsRequests()) {
            throw new IllegalStateException("Circuit is open");
        }
    }

    public void setThreshold(int value) { // false: opposite=getThreshold action=logThreshold subject=setCooldown unrelated=drainQueue
        if (value < 1) {
            throw new IllegalArgumentException("threshold");
        }
        threshold = value;
    }

    public <T> T orElse(Supplier<T> action, T fallback) { // false: opposite=orThrow action=retryForever unrelated=lookupService
        try {
            return guard(action);
        } catch (RuntimeException e) {
            return fallback;
        }
    }

    public String state() { // false: action=switchState subject=serviceName unrelated=traceId
        if (!open) {
            return "CLOSED";
        }
        return cooldownLeft() == 0 ? "HALF_OPEN" : "OPEN";
    }

    public void logCounters() { // false: action=zeroCounters subject=logStackTrace unrelated=pingBackend
        LOG.info("calls=" + calls + " failures=" + failures);
    }
}
