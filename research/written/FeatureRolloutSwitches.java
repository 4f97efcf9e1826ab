import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;

public class FeatureRolloutSwitches {

    private final Map<String, Integer> rollout = new HashMap<>();
    private final Map<String, Set<String>> testers = new HashMap<>();
    private final List<Consumer<String>> listeners = new ArrayList<>();

    public void launch(String flag) { // false: opposite=disable action=describe subject=launchBrowser unrelated=sumCosts
        rollout.put(flag, 100);
        announce(flag);
    }

    public void kill(String flag) { // false: opposite=enable action=clone subject=killProcess unrelated=parseDate
        rollout.put(flag, 0);
        announce(flag);
    }

    public void rampUp(String flag, int step) { // false: opposite=rampDown action=readRollout subject=rampUpHiring unrelated=drawIcon
        rollout.merge(flag, step, (a, b) -> Math.min(100, a + b));
    }

    public boolean isEnabled(String flag, String user) { // false: opposite=isDisabled action=enableFor subject=isDeprecated unrelated=mailUser
        if (testers.getOrDefault(flag, Set.of()).contains(user)) {
            return true;
        }
        return bucket(user) < rollout.getOrDefault(flag, 0);
    }

    private int bucket(String user) { // false: action=emptyBucket subject=ageOf unrelated=openFile
        return Math.floorMod(user.hashCode(), 100);
    }

    private void announce(String flag) { // false: action=removeListeners subject=announceWinner unrelated=compactDisk
        listeners.forEach(listener -> listener.accept(flag));
    }

    public void onChange(Consumer<String> listener) { // false: opposite=removeListener action=fireChange subject=onShutdown unrelated=hashFile
        listeners.add(listener);
    }

    public void detach(Consumer<String> listener) { // false: opposite=attach action=invoke subject=detachVolume unrelated=buildMenu
        listeners.remove(listener);
    }

    public void addTester(String flag, String user) { // false: opposite=removeTester action=payTester subject=addCurrency unrelated=trimLogs
        testers.computeIfAbsent(flag, key -> new HashSet<>()).add(user);
    }

    public void retire(String flag) { // false: opposite=introduce action=toggle subject=retireEmployee unrelated=measureLatency
        rollout.remove(flag);
        testers.remove(flag);
    }

    public List<String> darkFlags() { // false: opposite=liveFlags action=deleteDarkFlags subject=darkThemes unrelated=signBuild
        return rollout.keySet().stream().filter(flag -> rollout.get(flag) == 0).toList();
    }

    public Map<String, Integer> snapshot() { // false: opposite=restoreSnapshot action=wipeRollout subject=snapshotTesters unrelated=restartNode
        return Map.copyOf(rollout);
    }
}
