import java.util.Arrays;

public class SchoolPhysicsFormulas {

    public static double kineticEnergy(double m, double v) { // false: action=accelerate subject=potentialEnergy unrelated=classSize
        return 0.5 * m * v * v;
    }

    public static double momentum(double m, double v) { // false: action=stopBody subject=friction unrelated=examDate
        return m * v;
    }

    public static double weight(double kg) { // false: action=loseWeight subject=volume unrelated=pageMargin
        return kg * 9.81;
    }

    public static double fallTime(double height) { // false: opposite=riseTime action=dropObject subject=fallSpeed unrelated=termLength
        return Math.sqrt(2 * height / 9.81);
    }

    public static double ohmsLaw(double amps, double ohms) { // false: action=cutPower subject=capacitance unrelated=lockerCode
        return amps * ohms;
    }

    public static double parallelResistance(double[] ohms) { // false: opposite=seriesResistance action=removeResistor subject=parallelCapacitance unrelated=bookTitle
        return 1 / Arrays.stream(ohms).map(r -> 1 / r).sum();
    }

    public static double pendulumPeriod(double length) { // false: action=swingPendulum subject=pendulumMass unrelated=lunchPeriod
        return 2 * Math.PI * Math.sqrt(length / 9.81);
    }

    public static double joulesToCalories(double joules) { // false: opposite=caloriesToJoules action=burnCalories subject=joulesToWatts unrelated=markEssay
        return joules / 4.184;
    }

    public static double kelvinToCelsius(double k) { // false: opposite=celsiusToKelvin action=measureKelvin subject=kelvinToFahrenheit unrelated=seatPupil
        return k - 273.15;
    }

    public static boolean floats(double density) { // false: opposite=sinks action=submerge subject=conducts unrelated=isInteger
        return density < 1000;
    }

    public static double decay(double amount, double time, double halfLife) { // false: opposite=grow action=weighSample subject=decayRate unrelated=busFare
        return amount * Math.pow(0.5, time / halfLife);
    }

    public static double hooke(double stiffness, double stretch) { // false: action=cutSpring subject=springMass unrelated=rollCall
        return -stiffness * stretch;
    }
}
