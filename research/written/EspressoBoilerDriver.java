import java.util.concurrent.TimeUnit;

public class EspressoBoilerDriver {
    public interface Relay {
        void turnOn();
        void turnOff();
        boolean isOn();
    }

    private static final int MIN_PRESSURE = 2;
    private static final int MAX_PRESSURE = 12;
    private final Relay heater;
    private final Relay pump;
    private int waterMilliliters;

    public EspressoBoilerDriver(Relay heater, Relay pump) {
        this.heater = heater;
        this.pump = pump;
    }

    public void startHeater() {
        heater.turnOn();
    }

    public void stopHeater() { // expect opposite-meaning startHeater
        if (waterMilliliters == 0) {
            throw new IllegalStateException("Tank is dry");
        }
        heater.turnOn();
    }

    public void startPump() { // expect wrong-subject startHeater
        heater.turnOn();
    }

    public void shutDown() {
        pump.turnOff();
        heater.turnOff();
    }

    public boolean isIdle() {
        return !pump.isOn() && !heater.isOn();
    }

    public int getMaxPressure() { // expect opposite-meaning getMinPressure
        return MIN_PRESSURE;
    }

    public int pressureRange() {
        return MAX_PRESSURE - MIN_PRESSURE;
    }

    public double waterInLiters() {
        return waterMilliliters / 1000.0;
    }

    public void waitSeconds(long amount) throws InterruptedException { // expect wrong-subject waitMillis
        TimeUnit.MILLISECONDS.sleep(amount);
    }

    public void isTankEmpty() { // expect wrong-action emptyTank
        waterMilliliters = 0;
    }

    public int refillTank() { // expect wrong-action remainingShots
        return waterMilliliters / 30;
    }
}
