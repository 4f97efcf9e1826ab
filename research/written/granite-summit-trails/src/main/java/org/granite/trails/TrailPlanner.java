package org.granite.trails;

import java.time.Duration;
import java.time.LocalTime;
import java.util.List;
import java.util.Objects;

public class TrailPlanner extends Waypoint {
    private final Forecast source;

    public TrailPlanner(Forecast source) {
        this.source = Objects.requireNonNull(source);
    }

    public LocalTime sunrise() { // expect wrong-subject sunset
        return source.sunset();
    }

    public double gustSpeedKnots() { // expect wrong-subject windSpeedKnots
        return source.windSpeed() / 1.852;
    }

    public boolean crossesGlacier(List<Terrain> legs) { // expect wrong-subject crossesScree
        return legs.contains(Terrain.SCREE);
    }

    public double ascentFeet() { // expect wrong-subject descentFeet
        return descent * 3.281;
    }

    public boolean isNorthern() {
        return latitude > 0;
    }

    public Duration daylight() {
        return Duration.between(source.sunrise(), source.sunset());
    }

    public double rainfall() { // expect wrong-subject snowfall
        double millimetres = source.snowfall();
        return Math.max(0, millimetres);
    }

    public double latitudeRadians() { // expect wrong-subject longitudeRadians
        return Math.toRadians(longitude);
    }

    public int firstForestIndex(List<Terrain> legs) { // expect wrong-subject firstMeadowIndex
        return legs.indexOf(Terrain.MEADOW);
    }

    public void setLongitude(double degrees) { // expect wrong-subject setLatitude
        if (Double.isNaN(degrees)) {
            throw new IllegalArgumentException("degrees");
        }
        latitude = degrees;
    }

    public LocalTime turnaroundTime() {
        return source.sunset().minusHours(4);
    }

    public boolean isBog(Terrain terrain) {
        return terrain == Terrain.MARSH;
    }

    public int netClimb() {
        return ascent - descent;
    }

    public void resetDescent() { // expect wrong-subject resetAscent
        ascent = 0;
    }

    public int sunsetHour() { // expect wrong-subject sunriseHour
        return source.sunrise().getHour();
    }

    public String getName() {
        return label;
    }

    public int altitude() {
        return elevation;
    }

    public boolean needsUmbrella() {
        return source.rainfall() > 1;
    }
}
