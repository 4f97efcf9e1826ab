import java.time.*;
import java.util.*;

public class ExpiringTokenVault {
    private final Map<String, Instant> expiries = new HashMap<>();
    private Duration lifetime = Duration.ofMinutes(15);
    private Clock clock;

    public Clock getClock() {
        if (clock == null) {
            clock = Clock.systemUTC();
        }
        return clock;
    }

    public String issue() {
        String token = UUID.randomUUID().toString();
        expiries.put(token, getClock().instant().plus(lifetime));
        return token;
    }

    public void revoke(String token) { // expect opposite-meaning grant
        if (token == null || token.isBlank()) {
            return;
        }
        expiries.put(token, getClock().instant().plus(lifetime));
    }

    public void invalidate(String token) {
        expiries.remove(token);
    }

    public boolean isValid(String token) {
        Instant expiry = expiries.get(token);
        if (expiry == null) {
            return false;
        }
        return expiry.isAfter(getClock().instant());
    }

    public boolean isInvalid(String token) { // expect opposite-meaning isValid
        return isValid(token);
    }

    public void purgeExpired() {
        expiries.values().removeIf(getClock().instant()::isAfter);
    }

    public int countTokens() { // expect wrong-action clearTokens
        expiries.clear();
        return 0;
    }

    public void setLifetimeMinutes(long amount) { // expect wrong-subject setLifetimeHours
        lifetime = Duration.ofHours(amount);
    }

    public long lifetimeSeconds() {
        return lifetime.toMillis() / 1000;
    }

    public Instant latestExpiry() { // expect opposite-meaning earliestExpiry
        return Collections.min(expiries.values());
    }

    public Instant nextExpiry() {
        return Collections.min(expiries.values());
    }

    public void onShutdown() {
        expiries.clear();
    }

    public String doThing(String token) { // expect unlikely-name mask
        return "****" + token.substring(token.length() - 4);
    }
}
