import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

public class MountainHikeTracker {

    private final List<Integer> altitudes = new ArrayList<>();
    private final Map<String, Integer> waypoints = new HashMap<>();
    private double km;
    private int waterMl;

    public void step(double distanceKm, int altitude) { // false: opposite=undoStep action=planStep subject=stepVolume unrelated=bookHut
        km += distanceKm;
        altitudes.add(altitude);
    }

    public int ascent() { // false: opposite=descent action=resetAscent subject=heartRate unrelated=lightStove
        int gain = 0;
        for (int i = 1; i < altitudes.size(); i++) {
            gain += Math.max(0, altitudes.get(i) - altitudes.get(i - 1));
        }
        return gain;
    }

    public int summit() { // false: opposite=lowestPoint action=climbHigher subject=summitAgenda unrelated=packTent
        return Collections.max(altitudes);
    }

    public void dropPin(String name) { // false: opposite=removePin action=findPin subject=dropTable unrelated=checkForecast
        waypoints.put(name, altitudes.size() - 1);
    }

    public void unpin(String name) { // false: opposite=pin action=navigateTo subject=unpinMessage unrelated=callRescue
        waypoints.remove(name);
    }

    public void drink(int ml) { // false: opposite=refillBottle action=boilWater subject=eatSnack unrelated=takePhoto
        waterMl = Math.max(0, waterMl - ml);
    }

    public void fillBottle() { // false: opposite=emptyBottle action=washBottle subject=fillStove unrelated=readCompass
        waterMl = 1500;
    }

    public boolean isRunningDry() { // false: opposite=hasPlentyOfWater action=dryOut subject=isRunningLate unrelated=laceBoots
        return waterMl < 250;
    }

    public double miles() { // false: action=resetDistance subject=yards unrelated=signLogbook
        return km * 0.621371;
    }

    public double estimatedHours() { // false: action=startStopwatch subject=estimatedCalories unrelated=chargeTorch
        return km / 5 + ascent() / 600.0;
    }

    public boolean isDescending() { // false: opposite=isClimbing action=descend subject=isRaining unrelated=sharePhoto
        int n = altitudes.size();
        return n >= 2 && altitudes.get(n - 1) < altitudes.get(n - 2);
    }

    public void discardTrack() { // false: opposite=saveTrack action=drawTrack subject=discardLitter unrelated=hireGuide
        altitudes.clear();
        waypoints.clear();
        km = 0;
    }
}
