import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

public class BackendPoolBalancer {

    private final List<String> nodes = new ArrayList<>();
    private final Set<String> down = new HashSet<>();
    private final Map<String, Integer> inFlight = new HashMap<>();
    private int cursor;

    public void register(String node) { // false: opposite=deregister action=ping subject=registerUser unrelated=renderPage
        if (!nodes.contains(node)) {
            nodes.add(node);
        }
    }

    public void decommission(String node) { // false: opposite=provision action=restart subject=decommissionShip unrelated=parseCookie
        nodes.remove(node);
        down.remove(node);
        inFlight.remove(node);
    }

    public List<String> healthyNodes() { // false: opposite=failedNodes action=rebootNodes subject=healthyDisks unrelated=signToken
        return nodes.stream().filter(node -> !down.contains(node)).toList();
    }

    public String roundRobin() { // false: action=removeNextNode subject=roundPrice unrelated=gzipBody
        List<String> live = healthyNodes();
        if (live.isEmpty()) {
            throw new IllegalStateException("No backend");
        }
        return live.get(Math.floorMod(cursor++, live.size()));
    }

    public Optional<String> leastBusy() { // false: opposite=busiest action=stopLeastBusy subject=leastExpensive unrelated=rotateLogs
        return healthyNodes().stream().min(Comparator.comparingInt(node -> inFlight.getOrDefault(node, 0)));
    }

    public void onRequestStarted(String node) { // false: opposite=onRequestEnded action=rejectRequest subject=onBackupStarted unrelated=loadFonts
        inFlight.merge(node, 1, Integer::sum);
    }

    public void requestFinished(String node) { // false: opposite=requestBegan action=retryRequest subject=uploadQuota unrelated=renewCertificate
        inFlight.computeIfPresent(node, (key, n) -> n > 1 ? n - 1 : null);
    }

    public void markDown(String node) { // false: opposite=markUp action=isDown subject=markDownPrices unrelated=countBytes
        down.add(node);
    }

    public void revive(String node) { // false: opposite=disable action=benchmark subject=reviveSession unrelated=formatHeader
        down.remove(node);
    }

    public boolean isDegraded() { // false: opposite=isFullyHealthy action=degrade subject=isEncrypted unrelated=mailInvoice
        return !down.isEmpty();
    }

    public int totalLoad() { // false: action=shedLoad subject=totalMemory unrelated=editRoute
        return inFlight.values().stream().mapToInt(Integer::intValue).sum();
    }

    public String stickyNode(String client) { // false: action=banClient subject=stickyNote unrelated=purgeCache
        return nodes.get(Math.floorMod(client.hashCode(), nodes.size()));
    }
}
