package no.fjordfish.hatchery;

public interface WaterProbe {

    double oxygen();

    double ammonia();

    double nitrite();

    double salinity();

    double ph();

    void calibratePh();

    void calibrateOxygen();

    default boolean isAcidic() {
        return ph() < 7;
    }
}
