package gov.roads.winter;

import java.util.Set;
import lombok.Value;

@Value
public class Road {

    String name;
    double airTemperature;
    double surfaceTemperature;
    int lanes;
    double kilometres;
    Set<Hazard> hazards;
}
