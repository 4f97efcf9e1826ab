package org.granite.trails;

public abstract class Waypoint {
    protected double latitude;
    protected double longitude;
    protected int ascent;
    protected int descent;
    protected int elevation;
    protected String label;
}
