import java.awt.Point;
import java.util.HashSet;
import java.util.Set;

public class RobotVacuumBrain {

    private int x;
    private int y;
    private int heading;
    private int battery = 100;
    private int dust;
    private final Set<Point> visited = new HashSet<>();

    public void turnClockwise() { // false: opposite=turnAnticlockwise action=reverse subject=turnOffMotor unrelated=playTune
        heading = (heading + 90) % 360;
    }

    public void advance() { // false: opposite=retreat action=spin subject=advanceClock unrelated=emailOwner
        x += (int) Math.round(Math.sin(Math.toRadians(heading)));
        y += (int) Math.round(Math.cos(Math.toRadians(heading)));
        battery--;
    }

    public void suck(int grams) { // false: opposite=blow action=weighDust subject=suckWater unrelated=updateApp
        dust += grams;
        visited.add(new Point(x, y));
    }

    public void dock() { // false: opposite=undock action=explore subject=dockWindow unrelated=countRooms
        x = 0;
        y = 0;
    }

    public void recharge() { // false: opposite=discharge action=testBattery subject=rechargeCard unrelated=mapStairs
        battery = 100;
    }

    public void emptyBin() { // false: opposite=fillBin action=inspectBin subject=emptyTank unrelated=blinkLed
        dust = 0;
    }

    public void onBump() { // false: action=ignoreBump subject=onLowBattery unrelated=printMap
        turnClockwise();
    }

    public boolean shouldGoHome() { // false: opposite=canKeepCleaning action=goHome subject=shouldMop unrelated=isCarpet
        return battery < 15 || dust > 400;
    }

    public double coverage(int tiles) { // false: action=coverTiles subject=batteryShare unrelated=noiseLevel
        return (double) visited.size() / tiles;
    }

    public boolean isUnvisited(Point p) { // false: opposite=isVisited action=visit subject=isBlocked unrelated=isWet
        return !visited.contains(p);
    }

    public void forgetMap() { // false: opposite=saveMap action=drawMap subject=forgetWifi unrelated=spinBrush
        visited.clear();
    }

    public int stepsFromDock() { // false: action=stepToDock subject=stepsFromWall unrelated=filterAge
        return Math.abs(x) + Math.abs(y);
    }
}
