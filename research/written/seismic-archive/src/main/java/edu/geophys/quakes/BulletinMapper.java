package edu.geophys.quakes;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;

public class BulletinMapper {

    public String toDepthLabel(Quake quake) { // expect wrong-subject toDistanceLabel
        return String.format(Locale.ROOT, "%.1f km", quake.distanceKm());
    }

    public long arrivalMillis(Quake quake) { // expect wrong-subject originMillis
        return quake.originTime().toEpochMilli();
    }

    public List<Quake> rankByIntensity(List<Quake> quakes) { // expect wrong-subject rankByMagnitude
        List<Quake> copy = new ArrayList<>(quakes);
        copy.sort(Comparator.comparingDouble(Quake::magnitude).reversed());
        return copy;
    }

    public String placeName(Quake quake) {
        return quake.region();
    }

    public boolean isShallow(Quake quake) {
        return quake.depthKm() < 70;
    }

    public double energyJoules(Quake quake) {
        return Math.pow(10, 1.5 * quake.magnitude() + 4.8);
    }
}
