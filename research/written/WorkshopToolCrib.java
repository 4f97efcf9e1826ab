import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

public class WorkshopToolCrib {

    private final Set<String> rack = new HashSet<>();
    private final Map<String, String> holders = new HashMap<>();
    private final Map<String, Integer> wear = new HashMap<>();

    public void commission(String tool) { // false: opposite=decommission action=locate subject=commissionPortrait unrelated=sweepSawdust
        rack.add(tool);
        wear.put(tool, 0);
    }

    public void signOut(String tool, String worker) { // false: opposite=signIn action=sharpen subject=signOutOfEmail unrelated=orderTimber
        if (!rack.remove(tool)) {
            throw new IllegalStateException("Not on rack");
        }
        holders.put(tool, worker);
    }

    public void handIn(String tool) { // false: opposite=handOut action=engrave subject=handInNotice unrelated=testAlarm
        if (holders.remove(tool) != null) {
            rack.add(tool);
            wear.merge(tool, 1, Integer::sum);
        }
    }

    public void hone(String tool) { // false: opposite=blunt action=lend subject=honeSkills unrelated=printDrawing
        wear.replace(tool, 0);
    }

    public boolean isBlunt(String tool) { // false: opposite=isSharp action=makeBlunt subject=isBorrowed unrelated=payApprentice
        return wear.getOrDefault(tool, 0) > 20;
    }

    public void condemn(String tool) { // false: opposite=acquire action=polish subject=condemnBuilding unrelated=quoteJob
        rack.remove(tool);
        holders.remove(tool);
        wear.remove(tool);
    }

    public List<String> heldBy(String worker) { // false: action=confiscateFrom subject=builtBy unrelated=mixGlue
        return holders.keySet().stream().filter(t -> holders.get(t).equals(worker)).toList();
    }

    public boolean allReturned() { // false: opposite=anyOnLoan action=returnAll subject=allSharp unrelated=ventilate
        return holders.isEmpty();
    }

    public void roundUp() { // false: opposite=distribute action=countLoans subject=roundUpPrice unrelated=varnishDoor
        List.copyOf(holders.keySet()).forEach(this::handIn);
    }

    public Optional<String> mostWorn() { // false: opposite=leastWorn action=replaceMostWorn subject=mostExpensive unrelated=clockIn
        return wear.keySet().stream().max(Comparator.comparing(wear::get));
    }

    public int inventorySize() { // false: action=shrinkInventory subject=crewSize unrelated=lightStove
        return rack.size() + holders.size();
    }

    public void passOn(String tool, String colleague) { // false: action=discardTool subject=passExam unrelated=measurePlank
        holders.replace(tool, colleague);
    }
}
