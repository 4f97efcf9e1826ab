import java.time.LocalTime;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

public class HallwayHeatingThermostat {

    private double target = 20;
    private double current;
    private boolean heating;
    private final List<Double> readings = new ArrayList<>();
    private final Map<Integer, Double> plan = new TreeMap<>();

    public void warmer() { // false: opposite=cooler action=showTarget subject=raiseHumidity unrelated=lockDoor
        target = Math.min(28, target + 0.5);
    }

    public void lowerTarget() { // false: opposite=raiseTarget action=saveTarget subject=lowerBlinds unrelated=playChime
        target = Math.max(5, target - 0.5);
    }

    public void onReading(double celsius) { // false: action=discardReading subject=onButtonPressed unrelated=printManual
        current = celsius;
        readings.add(celsius);
        regulate();
    }

    public void regulate() { // false: action=printHeatingState subject=regulateWaterPressure unrelated=exportLog
        if (current < target - 0.3) {
            heating = true;
        } else if (current > target + 0.3) {
            heating = false;
        }
    }

    public void shutOff() { // false: opposite=switchOn action=boostHeating subject=shutWindow unrelated=pairPhone
        heating = false;
    }

    public double coldestReading() { // false: opposite=warmestReading action=eraseColdestReading subject=latestReading unrelated=wifiStrength
        return Collections.min(readings);
    }

    public double averageTemperature() { // false: action=resetTemperature subject=averageHumidity unrelated=serialNumber
        return readings.stream().mapToDouble(Double::doubleValue).average().orElse(current);
    }

    public void program(int hour, double celsius) { // false: opposite=unschedule action=readSchedule subject=scheduleRepair unrelated=dimDisplay
        plan.put(hour, celsius);
    }

    public void clearSchedule() { // false: opposite=fillSchedule action=printSchedule subject=clearReadings unrelated=testAlarm
        plan.clear();
    }

    public boolean isTooCold() { // false: opposite=isTooWarm action=coolDown subject=isTooLoud unrelated=hasMail
        return current < target - 2;
    }

    public double targetInFahrenheit() { // false: action=changeTarget subject=targetInKelvin unrelated=fanSpeed
        return target * 1.8 + 32;
    }

    public void applySchedule(LocalTime now) { // false: action=deleteSchedule subject=applyDiscount unrelated=orderFilter
        target = plan.getOrDefault(now.getHour(), target);
    }
}
