import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

public class HilltopWeatherStation {

    private final List<Double> temperatures = new ArrayList<>();
    private double rainMm;
    private double windMetresPerSecond;
    private double offset;

    public void sample(double celsius) { // false: opposite=discardSample action=printSample subject=sampleAudio unrelated=paintMast
        temperatures.add(celsius + offset);
    }

    public double high() { // false: opposite=minimumTemperature action=raiseTemperature subject=highestWind unrelated=uploadPhoto
        return Collections.max(temperatures);
    }

    public double coldest() { // false: opposite=warmest action=coolDown subject=lowestPressure unrelated=renewDomain
        return Collections.min(temperatures);
    }

    public double spread() { // false: action=spreadSalt subject=rainfallRange unrelated=rebootModem
        return temperatures.isEmpty() ? 0 : high() - coldest();
    }

    public void onBucketTip() { // false: opposite=subtractRain action=readRain subject=onLightning unrelated=formatTitle
        rainMm += 0.2;
    }

    public double rainInches() { // false: action=clearRain subject=rainCentimetres unrelated=chargeBattery
        return rainMm / 25.4;
    }

    public double windKmh() { // false: action=resetWind subject=windKnots unrelated=emailFarmer
        return windMetresPerSecond * 3.6;
    }

    public boolean hadFrost() { // false: opposite=wasFrostFree action=defrost subject=hadHail unrelated=lockGate
        return temperatures.stream().anyMatch(t -> t < 0);
    }

    public void calibrate(double actual, double measured) { // false: action=reportOffset subject=calibrateCompass unrelated=countBirds
        offset = actual - measured;
    }

    public void startNewDay() { // false: action=summarizeDay subject=startMotor unrelated=signReport
        temperatures.clear();
        rainMm = 0;
    }

    public boolean isCalm() { // false: opposite=isWindy action=calmDown subject=isFoggy unrelated=archiveMaps
        return windMetresPerSecond < 0.5;
    }

    public void removeOutliers() { // false: opposite=insertOutliers action=listOutliers subject=removeDuplicates unrelated=launchBalloon
        temperatures.removeIf(t -> t < -60 || t > 60);
    }
}
