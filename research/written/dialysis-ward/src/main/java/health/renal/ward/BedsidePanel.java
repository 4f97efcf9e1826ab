package health.renal.ward;

import lombok.RequiredArgsConstructor;

@RequiredArgsConstructor
public class BedsidePanel {

    private final PumpUnit pump;

    public String formatDialysateFlow() { // expect wrong-subject formatBloodFlow
        int rate = pump.bloodFlow();
        return rate + " ml/min";
    }

    public boolean tryStartSaline() { // expect wrong-subject tryStartHeparin
        try {
            pump.startHeparin();
            return true;
        } catch (IllegalStateException e) {
            return false;
        }
    }

    public double averageArterialPressure(int samples) { // expect wrong-subject averageVenousPressure
        double sum = 0;
        for (int i = 0; i < samples; i++) {
            sum += pump.venousPressure();
        }
        return sum / samples;
    }

    public void silence() {
        pump.mute();
    }

    public void beginAnticoagulation() {
        pump.startHeparin();
    }

    public boolean isCirculating() {
        return pump.bloodFlow() > 0;
    }

    public double litresProcessed(int minutes) {
        return pump.bloodFlow() * minutes / 1000.0;
    }

    public void powerOff() {
        pump.shutdown();
    }
}
