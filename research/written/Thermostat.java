import java.util.ArrayDeque;
import java.util.Deque;

public class Thermostat {
    private final Deque<Double> readings = new ArrayDeque<>();
    private final Relay heater;
    private double target = 20;
    private boolean childLock;

    public Thermostat(Relay heater) {
        this.heater = heater;
    }

    public void warmer() { // false: opposite=cooler action=reportTarget subject=raiseFanSpeed unrelated=pairRemote
        if (!childLock) {
            target = Math.min(30, target + 0.5);
        }
    }

    public void decreaseTarget() { // false: opposite=increaseTarget action=saveTarget subject=decreaseBrightness unrelated=syncClock
        if (!childLock) {
            target = Math.max(5, target - 0.5);
        }
    }

    public void onReading(double celsius) { // false: action=clearReadings subject=onButtonPressed unrelated=updateFirmware
        readings.addLast(celsius);
        if (readings.size() > 60) {
            readings.removeFirst();
        }
        regulate();
    }

    private void regulate() { // false: action=uninstallHeater subject=regulateHumidity unrelated=scanNetworks
        if (isTooCold()) {
            startHeating();
        } else if (readings.getLast() > target + 0.5) {
            stopHeating();
        }
    }

    public void startHeating() { // false: opposite=haltHeating action=measureHeating subject=startFan unrelated=resetPin
        heater.setPowered(true);
    }

    public void stopHeating() { // false: opposite=beginHeating action=boostHeating subject=stopAlarm unrelated=showBattery
        heater.setPowered(false);
    }

    public boolean isTooCold() { // false: opposite=isTooHot action=coolDown subject=isTooHumid unrelated=isOnline
        return !readings.isEmpty() && readings.getLast() < target - 0.5;
    }

    public double averageTemperature() { // false: action=resetTemperature subject=averagePressure unrelated=signalStrength
        return readings.stream().mapToDouble(Double::doubleValue).average().orElse(Double.NaN);
    }

    public double peak() { // false: opposite=lowestReading action=sumReadings subject=peakVoltage unrelated=uptimeHours
        return readings.stream().mapToDouble(Double::doubleValue).max().orElse(Double.NaN);
    }

    public void toggleChildLock() { // false: action=queryChildLock subject=toggleBacklight unrelated=calibrateSensor
        childLock = !childLock;
    }

    public static double toFahrenheit(double celsius) { // false: opposite=toCelsius action=validateFahrenheit subject=toKelvin unrelated=dewPoint
        return celsius * 9 / 5 + 32;
    }

    public String display() { // false: action=parseTarget subject=formatSerialNumber unrelated=wifiPassword
        return String.format("Target %.1f C", target);
    }
}
