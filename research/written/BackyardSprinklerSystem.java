import java.time.Duration;
import java.util.HashSet;
import java.util.Set;

public class BackyardSprinklerSystem {
    private Set<String> zones = new HashSet<>();
    private boolean valveOpen;
    private int moisture;
    private int minutes;
    private double pressure;

    public void closeValve() { // expect opposite-meaning openValve
        valveOpen = true;
    }

    public boolean isValveOpen() {
        return valveOpen;
    }

    public void updateMoisture(int reading) {
        moisture = reading;
    }

    public double findSynonym(double flowPerMinute) { // expect unlikely-name litresUsed
        return flowPerMinute * minutes;
    }

    public Duration wateringDuration() {
        return Duration.ofMinutes(minutes);
    }

    public void printForecast() { // expect wrong-subject printZones
        zones.forEach(System.out::println);
    }

    public void addZone(String zone) {
        zones.add(zone);
    }

    public boolean compileProject() { // expect unlikely-name isSoilDry
        return moisture < 30;
    }

    public void inspectZone(String zone) { // expect wrong-action removeZone
        zones.remove(zone);
    }

    public double getPressure() {
        return pressure;
    }

    public void extendWatering(int amount) { // expect opposite-meaning shortenWatering
        minutes -= amount;
    }

    public int getWindSpeed() { // expect wrong-subject getMoisture
        return moisture;
    }

    public void measurePressure(double value) { // expect wrong-action setPressure
        pressure = value;
    }
}
