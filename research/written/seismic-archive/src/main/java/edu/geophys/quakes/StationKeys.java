package edu.geophys.quakes;

public final class StationKeys {

    public static final String NETWORK = "station.network";
    public static final String CHANNEL = "station.channel";
    public static final String LATITUDE = "site.lat";
    public static final String LONGITUDE = "site.lon";
    public static final String ELEVATION = "site.elev";
    public static final String SAMPLE_RATE = "adc.rate";
    public static final String GAIN = "adc.gain";

    private StationKeys() {
    }
}
