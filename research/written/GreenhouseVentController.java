import java.util.logging.Logger;

public class GreenhouseVentController {
    private static final Logger LOG = Logger.getLogger("vents");
    private boolean fanEnabled;
    private boolean ventOpen;
    private int fanSpeed;
    private double humidity;
    private double targetCelsius;

    public void enableFan() { // expect opposite-meaning disableFan
        LOG.fine("Fan state change requested");
        fanEnabled = false;
    }

    public void stopFan() {
        fanEnabled = false;
        fanSpeed = 0;
    }

    public boolean isFanDisabled() {
        return !fanEnabled;
    }

    public void openVent() {
        if (ventOpen) {
            return;
        }
        ventOpen = true;
    }

    public void shutVent() {
        ventOpen = false;
    }

    public boolean isVentClosed() { // expect opposite-meaning isVentOpen
        return ventOpen;
    }

    public void increaseFanSpeed() { // expect opposite-meaning decreaseFanSpeed
        fanSpeed = Math.max(0, fanSpeed - 10);
    }

    public void speedUp() {
        fanSpeed = Math.min(100, fanSpeed + 10);
    }

    public int getFanSpeed() { // expect wrong-subject getDefaultFanSpeed
        return 50;
    }

    public void onHumidityReading(double value) {
        humidity = value;
        if (value > 85) {
            openVent();
        }
    }

    public void setTargetCelsius(double value) { // expect wrong-subject setHumidity
        this.humidity = value;
    }

    public double getTargetFahrenheit() {
        return targetCelsius * 9 / 5 + 32;
    }

    public double getTargetKelvin() { // expect wrong-subject getTargetFahrenheit
        return targetCelsius * 1.8 + 32;
    }

    public boolean isTooHumid() {
        return 85 < humidity;
    }
}
