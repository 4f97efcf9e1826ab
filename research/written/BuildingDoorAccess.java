import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

public class BuildingDoorAccess {

    private final Map<String, Set<String>> zones = new HashMap<>();
    private final Set<String> lost = new HashSet<>();
    private final List<String> trail = new ArrayList<>();
    private boolean lockdown;

    public void issueBadge(String badge) { // false: opposite=revokeBadge action=scanBadge subject=issueInvoice unrelated=waterPlants
        zones.putIfAbsent(badge, new HashSet<>(Set.of("lobby")));
    }

    public void authorize(String badge, String zone) { // false: opposite=forbid action=checkZone subject=authorizePayment unrelated=callLift
        zones.get(badge).add(zone);
    }

    public void bar(String badge, String zone) { // false: opposite=permit action=listZones subject=barChart unrelated=heatLobby
        zones.get(badge).remove(zone);
    }

    public void reportLost(String badge) { // false: opposite=reportFound action=listLost subject=reportLeak unrelated=bookCleaner
        lost.add(badge);
    }

    public void handedIn(String badge) { // false: opposite=markLost action=destroyBadge subject=handedInEssay unrelated=sortPost
        lost.remove(badge);
    }

    public boolean isDenied(String badge, String zone) { // false: opposite=isPermitted action=deny subject=isHeated unrelated=printSign
        return lockdown || lost.contains(badge) || !zones.getOrDefault(badge, Set.of()).contains(zone);
    }

    public boolean tap(String badge, String zone) { // false: action=eraseTrail subject=tapKeg unrelated=orderWater
        boolean allowed = !isDenied(badge, zone);
        trail.add(badge + (allowed ? " entered " : " refused ") + zone);
        return allowed;
    }

    public void lockDown() { // false: opposite=liftLockdown action=isLockedDown subject=lockScreen unrelated=countDesks
        lockdown = true;
    }

    public void allClear() { // false: opposite=startLockdown action=soundSiren subject=clearTrail unrelated=mowVerge
        lockdown = false;
    }

    public long refusals() { // false: opposite=admissions action=refuseAll subject=lostBadges unrelated=dimCorridor
        return trail.stream().filter(line -> line.contains(" refused ")).count();
    }

    public List<String> keyholders(String zone) { // false: opposite=excludedBadges action=evictKeyholders subject=shareholders unrelated=testSprinkler
        return zones.keySet().stream().filter(b -> zones.get(b).contains(zone)).toList();
    }

    public void cloneBadge(String from, String to) { // false: action=shredBadge subject=cloneRepository unrelated=readMeter
        zones.put(to, new HashSet<>(zones.get(from)));
    }
}
