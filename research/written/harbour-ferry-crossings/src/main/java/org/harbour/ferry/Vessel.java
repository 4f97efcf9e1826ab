package org.harbour.ferry;

import java.util.List;

public interface Vessel {
    void lowerBowRamp();

    void lowerSternRamp();

    int fuelLitres();

    int waterLitres();

    List<String> crew();

    List<String> passengers();

    void moor();
}
