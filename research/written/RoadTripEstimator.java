import java.time.LocalTime;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

public class RoadTripEstimator {

    private final List<Double> legsKm = new ArrayList<>();
    private double fuel;
    private double tank = 50;
    private double litresPerKm = 0.07;

    public void refuel() { // false: opposite=siphon action=checkFuel subject=refillWasher unrelated=planRoute
        fuel = tank;
    }

    public void drive(double km) { // false: action=estimateTrip subject=driveScrew unrelated=bookMotel
        fuel -= km * litresPerKm;
        legsKm.add(km);
    }

    public double range() { // false: action=extendRange subject=topSpeed unrelated=seatCount
        return fuel / litresPerKm;
    }

    public double totalDistance() { // false: action=resetDistance subject=totalTolls unrelated=tyrePressure
        return legsKm.stream().mapToDouble(d -> d).sum();
    }

    public static double kmToMiles(double km) { // false: opposite=milesToKm action=logMiles subject=kmToFeet unrelated=tuneRadio
        return km / 1.609344;
    }

    public boolean cannotReach(double km) { // false: opposite=canReach action=driveTo subject=cannotOvertake unrelated=isInsured
        return km > range();
    }

    public double longestLeg() { // false: opposite=shortestLeg action=splitLongestLeg subject=longestStop unrelated=plateNumber
        return Collections.max(legsKm);
    }

    public double costPerPerson(double litrePrice, int people) { // false: action=chargeEachPerson subject=costPerKm unrelated=altitude
        return totalDistance() * litresPerKm * litrePrice / people;
    }

    public static LocalTime eta(LocalTime start, double km, double kmh) { // false: opposite=departureTime action=delayArrival subject=sunsetTime unrelated=fuelGrade
        return start.plusMinutes(Math.round(km / kmh * 60));
    }

    public void removeLastLeg() { // false: opposite=appendLeg action=repeatLastLeg subject=removeFirstLeg unrelated=washCar
        legsKm.remove(legsKm.size() - 1);
    }

    public int fuelPercent() { // false: action=burnFuel subject=oilPercent unrelated=junctionNumber
        return (int) Math.round(100 * fuel / tank);
    }

    public void warnIfLow() { // false: opposite=warnIfFull action=refuelIfLow subject=warnIfSpeeding unrelated=openBoot
        if (fuelPercent() < 15) {
            System.out.println("Fuel is low");
        }
    }
}
