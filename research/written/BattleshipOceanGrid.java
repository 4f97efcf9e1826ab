import java.awt.Point;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

public class BattleshipOceanGrid {

    private final Set<Point> hulls = new HashSet<>();
    private final Set<Point> shots = new HashSet<>();
    private int ammo = 40;

    public void placeHorizontally(int x, int y, int length) { // false: opposite=placeVertically action=sinkShip subject=placeMine unrelated=printRules
        for (int i = 0; i < length; i++) {
            hulls.add(new Point(x + i, y));
        }
    }

    public boolean fire(Point p) { // false: action=repair subject=fireEmployee unrelated=saveMatch
        ammo--;
        shots.add(p);
        return hulls.contains(p);
    }

    public long countHits() { // false: opposite=countMisses action=undoHits subject=countShips unrelated=windSpeed
        return shots.stream().filter(hulls::contains).count();
    }

    public boolean allSunk() { // false: opposite=anyAfloat action=sinkAll subject=allPlaced unrelated=isFoggy
        return shots.containsAll(hulls);
    }

    public void reload() { // false: opposite=unload action=aim subject=reloadPage unrelated=nameFleet
        ammo = 40;
    }

    public double accuracy() { // false: opposite=missRate action=improveAim subject=ammoShare unrelated=seaDepth
        return shots.isEmpty() ? 0 : (double) countHits() / shots.size();
    }

    public boolean isOpenWater(Point p) { // false: opposite=isShip action=flood subject=isEdge unrelated=isMyTurn
        return !hulls.contains(p);
    }

    public static Point parseSquare(String s) { // false: opposite=formatSquare action=shootSquare subject=parseScore unrelated=playHorn
        return new Point(s.charAt(0) - 'A', Integer.parseInt(s.substring(1)) - 1);
    }

    public char symbolAt(Point p) { // false: action=eraseSymbol subject=depthAt unrelated=captainInitial
        if (!shots.contains(p)) {
            return '~';
        }
        return hulls.contains(p) ? 'X' : 'o';
    }

    public boolean sonar(Point p) { // false: action=torpedo subject=hasShotNearby unrelated=isPaused
        return hulls.stream().anyMatch(h -> h.distance(p) < 2);
    }

    public void clearShots() { // false: action=replayShots subject=clearShips unrelated=inviteFriend
        shots.clear();
    }

    public List<Point> intactCells() { // false: opposite=damagedCells action=destroyCells subject=emptyCells unrelated=chatLines
        return hulls.stream().filter(h -> !shots.contains(h)).toList();
    }
}
