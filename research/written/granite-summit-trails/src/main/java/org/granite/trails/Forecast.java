package org.granite.trails;

import java.time.LocalTime;

public interface Forecast {
    LocalTime sunrise();

    LocalTime sunset();

    double rainfall();

    double snowfall();

    int windSpeed();

    int gustSpeed();
}
