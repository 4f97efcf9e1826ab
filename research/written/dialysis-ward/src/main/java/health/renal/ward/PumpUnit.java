package health.renal.ward;

public interface PumpUnit {

    int bloodFlow();

    int dialysateFlow();

    int arterialPressure();

    int venousPressure();

    void startHeparin();

    void startSaline();

    void mute();

    void shutdown();
}
