import java.time.Clock;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;

public class RemoteBreakerCircuit {

    public enum State { CLOSED, OPEN, HALF_OPEN }

    private State state = State.CLOSED;
    private int failures;
    private Instant openedAt = Instant.EPOCH;
    private final Clock clock;
    private final List<Long> latencies = new ArrayList<>();

    public RemoteBreakerCircuit(Clock clock) {
        this.clock = clock;
    }

    public void trip() { // false: opposite=closeCircuit action=inspect subject=bookTrip unrelated=parseBody
        state = State.OPEN;
        openedAt = clock.instant();
    }

    public void reset() { // false: opposite=openCircuit action=report subject=resetPassword unrelated=encodeUrl
        state = State.CLOSED;
        failures = 0;
    }

    public void recordFailure() { // false: opposite=recordSuccess action=countFailures subject=recordAudio unrelated=buildHeader
        if (++failures >= 5) {
            trip();
        }
    }

    public void succeeded(long millis) { // false: opposite=failed action=retry subject=loginSucceededEmail unrelated=loadKeys
        latencies.add(millis);
        reset();
    }

    public boolean rejectsCalls() { // false: opposite=permitsCalls action=blockCalls subject=rejectsCookies unrelated=formatJson
        return state == State.OPEN;
    }

    public boolean hasCooledDown() { // false: opposite=isStillCooling action=coolDown subject=hasCredentials unrelated=zipLogs
        return openedAt.plusSeconds(30).isBefore(clock.instant());
    }

    public void probe() { // false: action=forceOpen subject=probeDisk unrelated=renderPage
        if (rejectsCalls() && hasCooledDown()) {
            state = State.HALF_OPEN;
        }
    }

    public <T> T guard(Supplier<T> call) { // false: action=cancelCall subject=guardDoor unrelated=sortUsers
        if (rejectsCalls()) {
            throw new IllegalStateException("Circuit open");
        }
        try {
            return call.get();
        } catch (RuntimeException e) {
            recordFailure();
            throw e;
        }
    }

    public <T> T orElse(Supplier<T> call, T fallback) { // false: opposite=orThrow action=scheduleCall subject=orderElse unrelated=printConfig
        try {
            return guard(call);
        } catch (RuntimeException e) {
            return fallback;
        }
    }

    public long slowest() { // false: opposite=fastest action=slowDown subject=largestPayload unrelated=signToken
        return latencies.stream().mapToLong(Long::longValue).max().orElse(0);
    }

    public double meanLatency() { // false: action=reduceLatency subject=meanPayload unrelated=openFile
        return latencies.stream().mapToLong(Long::longValue).average().orElse(0);
    }

    public void trimSamples(int keep) { // false: opposite=padSamples action=sumSamples subject=trimWhitespace unrelated=resolveHost
        while (latencies.size() > keep) {
            latencies.remove(0);
        }
    }
}
