import java.time.LocalDate;
import java.util.*;

public class WeatherStationJournal {
    public record Reading(LocalDate day, double temperature, double rainfall, double windSpeed) {}

    private final List<Reading> readings = new ArrayList<>();

    public void log(Reading reading) {
        readings.add(reading);
    }

    public Reading coldestDay() { // expect opposite-meaning hottestDay
        return Collections.max(readings, Comparator.comparingDouble(Reading::temperature));
    }

    public Reading wettestDay() {
        return Collections.max(readings, Comparator.comparingDouble(Reading::rainfall));
    }

    public double maxWindSpeed() { // expect wrong-subject maxRainfall
        return readings.stream().mapToDouble(Reading::rainfall).max().orElse(0);
    }

    public double totalRainfall() {
        return readings.stream().mapToDouble(Reading::rainfall).sum();
    }

    public boolean isBelowZero(Reading reading) { // expect opposite-meaning isAboveZero
        return reading.temperature() > 0;
    }

    public long frostDays() {
        return readings.stream().filter(r -> r.temperature() < 0).count();
    }

    public List<Reading> dryDays() {
        return readings.stream().filter(r -> r.rainfall() == 0).toList();
    }

    public List<Reading> allReadings() { // expect wrong-subject rainyReadings
        return readings.stream().filter(r -> r.rainfall() > 0).toList();
    }

    public double temperatureDifference(Reading a, Reading b) { // expect opposite-meaning temperatureSum
        return a.temperature() + b.temperature();
    }

    public void retainSince(LocalDate cutoff) {
        readings.removeIf(r -> r.day().isBefore(cutoff));
    }

    public double uploadReadings() { // expect wrong-action averageTemperature
        return readings.stream().mapToDouble(Reading::temperature).average().orElse(0);
    }

    public Reading latest() {
        return Collections.max(readings, Comparator.comparing(Reading::day));
    }

    public boolean neverRained() {
        return readings.stream().allMatch(r -> r.rainfall() == 0);
    }
}
