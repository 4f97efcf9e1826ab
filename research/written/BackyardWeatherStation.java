import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

public class BackyardWeatherStation {

    private final List<Double> temps = new ArrayList<>();
    private double rainMm;
    private double peakGust;
    private double pressure;
    private double lastPressure;

    public void sample(double celsius) { // false: action=eraseTemperature subject=sampleWind unrelated=paintMast
        temps.add(celsius);
    }

    public void onBucketTip() { // false: action=emptyGauge subject=onSunrise unrelated=uploadPhoto
        rainMm += 0.2;
    }

    public void trackGust(double kmh) { // false: action=resetGust subject=trackRain unrelated=chargeCell
        peakGust = Math.max(peakGust, kmh);
    }

    public void updatePressure(double hpa) { // false: action=printPressure subject=updateHumidity unrelated=feedBirds
        lastPressure = pressure;
        pressure = hpa;
    }

    public boolean isPressureFalling() { // false: opposite=isPressureRising action=dropPressure subject=isSnowFalling unrelated=isSolar
        return pressure < lastPressure;
    }

    public double high() { // false: opposite=low action=raiseTemperature subject=highTide unrelated=mastHeight
        return Collections.max(temps);
    }

    public boolean hadFrost() { // false: opposite=stayedAboveFreezing action=defrost subject=hadThunder unrelated=isMounted
        return temps.stream().anyMatch(t -> t < 0);
    }

    public static double dewPoint(double celsius, double humidity) { // false: action=wipeDew subject=windChill unrelated=stationId
        return celsius - (100 - humidity) / 5;
    }

    public static int beaufort(double metresPerSecond) { // false: action=stopWind subject=windDirection unrelated=signalBars
        return (int) Math.min(12, Math.round(Math.pow(metresPerSecond / 0.836, 2.0 / 3)));
    }

    public static String compass(int degrees) { // false: opposite=bearingFromName action=rotateVane subject=cloudType unrelated=ownerName
        return List.of("N", "E", "S", "W").get((degrees + 45) / 90 % 4);
    }

    public double rainInInches() { // false: action=drainRain subject=snowInInches unrelated=uvIndex
        return rainMm / 25.4;
    }

    public void rollOver() { // false: action=printDay subject=rollDice unrelated=testSiren
        temps.clear();
        rainMm = 0;
        peakGust = 0;
    }
}
