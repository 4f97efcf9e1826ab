package io.fernhouse.climate;

import java.io.IOException;

public interface Probe {
    double humidity() throws IOException;

    double temperature() throws IOException;

    int batteryLevel();

    int signalLevel();

    void enableFan();

    void enableHeater();

    int lux();

    void reboot();
}
