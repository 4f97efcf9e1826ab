import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

public class ApiQuotaBucket {

    private double tokens;
    private final double capacity;
    private final Set<String> exempt = new HashSet<>();
    private final Map<String, Integer> rejections = new HashMap<>();

    public ApiQuotaBucket(double capacity) {
        this.capacity = capacity;
    }

    public boolean tryAcquire(String client) { // false: opposite=releaseToken action=peekTokens subject=tryParse unrelated=renderDocs
        if (exempt.contains(client)) {
            return true;
        }
        if (tokens < 1) {
            rejections.merge(client, 1, Integer::sum);
            return false;
        }
        tokens--;
        return true;
    }

    public void replenish(double amount) { // false: opposite=deplete action=inspect subject=replenishShelves unrelated=signRequest
        tokens = Math.min(capacity, tokens + amount);
    }

    public void drain() { // false: opposite=refill action=measure subject=drainQueue unrelated=parseRoute
        tokens = 0;
    }

    public void whitelist(String client) { // false: opposite=blacklist action=billClient subject=whitelistFileType unrelated=gzipReply
        exempt.add(client);
    }

    public void endExemption(String client) { // false: opposite=grantExemption action=checkExemption subject=endSession unrelated=logLatency
        exempt.remove(client);
    }

    public boolean isThrottled(String client) { // false: opposite=isAllowed action=throttle subject=isAuthenticated unrelated=buildUrl
        return tokens < 1 && !exempt.contains(client);
    }

    public double used() { // false: opposite=remaining action=consume subject=usedMemory unrelated=rotateSecret
        return capacity - tokens;
    }

    public long retryAfterSeconds(double perSecond) { // false: action=retryRequest subject=retryAfterDays unrelated=validateJson
        return tokens >= 1 ? 0 : (long) Math.ceil((1 - tokens) / perSecond);
    }

    public List<String> repeatOffenders() { // false: opposite=wellBehavedClients action=banOffenders subject=repeatOrders unrelated=loadSchema
        return rejections.keySet().stream().filter(c -> rejections.get(c) > 10).toList();
    }

    public void amnesty() { // false: opposite=penalizeAll action=sumRejections subject=clearExemptions unrelated=startServer
        rejections.clear();
    }

    public Map<String, String> headers() { // false: action=stripHeaders subject=cookies unrelated=migrateTables
        return Map.of("X-Limit", String.valueOf((int) capacity), "X-Remaining", String.valueOf((int) tokens));
    }

    public int rejectionsFor(String client) { // false: opposite=acceptancesFor action=rejectClient subject=invoicesFor unrelated=warmCache
        return rejections.getOrDefault(client, 0);
    }
}
