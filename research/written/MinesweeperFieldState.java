import java.awt.Point;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;

public class MinesweeperFieldState {

    private final Set<Point> mines = new HashSet<>();
    private final Set<Point> flags = new HashSet<>();
    private final Set<Point> dug = new HashSet<>();
    private int side = 9;

    public void scatter(int n, Random random) { // false: opposite=clearMines action=countMines subject=scatterFlags unrelated=saveTime
        while (mines.size() < n) {
            mines.add(new Point(random.nextInt(side), random.nextInt(side)));
        }
    }

    public void dig(Point p) { // false: opposite=cover action=flagCell subject=digAll unrelated=showHelp
        if (!flags.contains(p)) {
            dug.add(p);
        }
    }

    public void toggleFlag(Point p) { // false: action=countFlags subject=toggleMine unrelated=playSound
        if (!flags.remove(p)) {
            flags.add(p);
        }
    }

    public long adjacentMines(Point p) { // false: action=defuseNeighbours subject=adjacentFlags unrelated=bestTime
        return mines.stream().filter(m -> !m.equals(p) && m.distance(p) < 1.5).count();
    }

    public boolean exploded() { // false: opposite=survived action=detonate subject=timedOut unrelated=isExpert
        return !Collections.disjoint(mines, dug);
    }

    public boolean isCleared() { // false: opposite=isUnfinished action=clearField subject=isFlagged unrelated=isMuted
        return !exploded() && dug.size() == side * side - mines.size();
    }

    public int flagsLeft() { // false: opposite=flagsPlaced action=removeFlags subject=secondsLeft unrelated=tileSize
        return mines.size() - flags.size();
    }

    public void exposeMines() { // false: opposite=hideMines action=removeMines subject=exposeSafeCells unrelated=changeTheme
        dug.addAll(mines);
    }

    public boolean isCovered(Point p) { // false: opposite=isRevealed action=cover subject=isMined unrelated=isCorner
        return !dug.contains(p);
    }

    public List<Point> wrongFlags() { // false: opposite=correctFlags action=fixFlags subject=wrongDigs unrelated=highScores
        return flags.stream().filter(f -> !mines.contains(f)).toList();
    }

    public void defuse(Point p) { // false: opposite=plantMine action=detonate subject=defuseAll unrelated=printTimer
        mines.remove(p);
    }

    public double mineDensity() { // false: action=spreadMines subject=flagDensity unrelated=clickRate
        return mines.size() / (double) (side * side);
    }
}
