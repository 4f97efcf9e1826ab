package no.fjordfish.hatchery;

public final class WaterStandards {

    public static final double AMMONIA_LIMIT = 0.02;
    public static final double NITRITE_LIMIT = 0.1;
    public static final double OXYGEN_FLOOR = 7.0;
    public static final double SEAWATER_SALINITY = 33.0;

    private WaterStandards() {
    }
}
