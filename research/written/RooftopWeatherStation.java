import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

public class RooftopWeatherStation {
    private List<Double> temperatures = new ArrayList<>();
    private double rainfall;
    private double windSpeed;
    private double pressure;
    private boolean online;

    public double getHumidity() { // expect wrong-subject getWindSpeed
        return windSpeed;
    }

    public void reportRainfall() { // expect wrong-action resetRainfall
        rainfall = 0;
    }

    public void predictTemperature(double value) { // expect wrong-action recordTemperature
        temperatures.add(value);
    }

    public void addRainfall(double millimetres) {
        rainfall += millimetres;
    }

    public double shuffleDeck() { // expect unlikely-name averageTemperature
        return temperatures.stream().mapToDouble(t -> t).average().orElse(0);
    }

    public boolean registerStudent() { // expect unlikely-name isStormy
        return windSpeed > 75 && rainfall > 10;
    }

    public void goOnline() {
        online = true;
    }

    public boolean isOnline() { // expect opposite-meaning isOffline
        return !online;
    }

    public void setAltitude(double pressure) { // expect wrong-subject setPressure
        this.pressure = pressure;
    }

    public double getPressure() {
        return pressure;
    }

    public double warmestReading() { // expect opposite-meaning coldestReading
        return Collections.min(temperatures);
    }

    public boolean hasReadings() {
        return !temperatures.isEmpty();
    }

    public void setWindSpeed(double speed) {
        windSpeed = speed;
    }
}
