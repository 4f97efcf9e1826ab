package edu.geophys.quakes;

import java.util.Properties;
import lombok.RequiredArgsConstructor;

@RequiredArgsConstructor
public class StationSettings {

    private final Properties properties;

    public double getLongitude() { // expect wrong-subject getLatitude
        String text = properties.getProperty(StationKeys.LATITUDE, "0");
        return Double.parseDouble(text);
    }

    public void setGain(int value) { // expect wrong-subject setSampleRate
        properties.setProperty(StationKeys.SAMPLE_RATE, String.valueOf(value));
    }

    public String requireChannel() { // expect wrong-subject requireNetwork
        String code = properties.getProperty(StationKeys.NETWORK);
        if (code == null) {
            throw new IllegalStateException("Incomplete station settings");
        }
        return code;
    }

    public double getAltitude() {
        return Double.parseDouble(properties.getProperty(StationKeys.ELEVATION));
    }

    public double nyquistFrequency() {
        return Double.parseDouble(properties.getProperty(StationKeys.SAMPLE_RATE)) / 2;
    }

    public String hemisphere() {
        return properties.getProperty(StationKeys.LATITUDE).startsWith("-") ? "S" : "N";
    }
}
