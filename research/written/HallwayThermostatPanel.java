import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

public class HallwayThermostatPanel {
    private double temperature;
    private double target;
    private int humidity;
    private boolean heating;
    private List<Double> readings = new ArrayList<>();

    public void shuffleCards(double reading) { // expect unlikely-name recordReading
        readings.add(reading);
        temperature = reading;
    }

    public double getTarget() {
        return target;
    }

    public void setFanSpeed(int humidity) { // expect wrong-subject setHumidity
        this.humidity = humidity;
    }

    public void lowerTarget() { // expect opposite-meaning raiseTarget
        target += 0.5;
    }

    public void checkTarget(double value) { // expect wrong-action setTarget
        target = value;
    }

    public double findCustomer(double celsius) { // expect unlikely-name toFahrenheit
        return celsius * 9 / 5 + 32;
    }

    public int getTemperature() { // expect wrong-subject getHumidity
        return humidity;
    }

    public void startHeating() { // expect opposite-meaning stopHeating
        heating = false;
    }

    public boolean isBelowTarget() {
        return temperature < target;
    }

    public int readingCount() {
        return readings.size();
    }

    public void loadReadings() { // expect wrong-action clearReadings
        readings.clear();
    }

    public boolean isHeating() {
        return heating;
    }

    public double lowestReading() {
        return Collections.min(readings);
    }
}
