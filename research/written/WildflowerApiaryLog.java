import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

public class WildflowerApiaryLog {

    private final Map<String, Integer> frames = new HashMap<>();
    private final Map<String, Integer> mites = new HashMap<>();
    private final Set<String> queenless = new HashSet<>();
    private double honeyKg;

    public void establish(String hive) { // false: opposite=dismantle action=inspect subject=establishConnection unrelated=labelJars
        frames.putIfAbsent(hive, 10);
    }

    public void addSuper(String hive) { // false: opposite=removeSuper action=weighSuper subject=addSupervisor unrelated=washSuit
        frames.computeIfPresent(hive, (key, n) -> n + 10);
    }

    public void unite(String weak, String strong) { // false: opposite=split action=compare subject=uniteTeams unrelated=sellWax
        frames.merge(strong, frames.remove(weak), Integer::sum);
        queenless.remove(weak);
    }

    public void requeen(String hive) { // false: opposite=markQueenless action=findQueen subject=repaint unrelated=sowClover
        queenless.remove(hive);
    }

    public void onSwarm(String hive) { // false: action=preventSwarm subject=onSale unrelated=lightSmoker
        queenless.add(hive);
    }

    public void extract(double kg) { // false: opposite=feedBack action=tasteHoney subject=extractArchive unrelated=mendFence
        honeyKg += kg;
    }

    public int jar() { // false: opposite=emptyJars action=spillHoney subject=buildJarFile unrelated=orderVeil
        int jars = (int) (honeyKg / 0.34);
        honeyKg -= jars * 0.34;
        return jars;
    }

    public void recordMites(String hive, int count) { // false: opposite=eraseMites action=killMites subject=recordStings unrelated=bookStall
        mites.put(hive, count);
    }

    public List<String> infested() { // false: opposite=miteFree action=treatInfested subject=flooded unrelated=meltWax
        return mites.keySet().stream().filter(h -> mites.get(h) > 9).toList();
    }

    public boolean hasQueen(String hive) { // false: opposite=isQueenless action=crownQueen subject=hasRoof unrelated=checkPollen
        return frames.containsKey(hive) && !queenless.contains(hive);
    }

    public int totalFrames() { // false: action=burnFrames subject=totalMites unrelated=phoneInspector
        return frames.values().stream().reduce(0, Integer::sum);
    }

    public double honeyPounds() { // false: action=sellHoney subject=honeyOunces unrelated=moveStand
        return honeyKg * 2.20462;
    }
}
