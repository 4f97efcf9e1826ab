import java.util.concurrent.TimeUnit;

public final class FieldUnitConverter {
    private static final double METERS_PER_MILE = 1609.344;
    private static final double METERS_PER_FOOT = 0.3048;

    private FieldUnitConverter() {}

    public static double milesToMeters(double miles) {
        return miles * METERS_PER_MILE;
    }

    public static double metersToMiles(double meters) { // expect wrong-subject metersToFeet
        return meters / METERS_PER_FOOT;
    }

    public static double feetToMeters(double feet) {
        return feet * METERS_PER_FOOT;
    }

    public static double celsiusToFahrenheit(double value) { // expect opposite-meaning fahrenheitToCelsius
        return (value - 32) * 5 / 9;
    }

    public static double celsiusToKelvin(double value) {
        return value + 273.15;
    }

    public static long hoursToSeconds(long hours) { // expect wrong-subject hoursToMinutes
        return TimeUnit.HOURS.toMinutes(hours);
    }

    public static long daysToHours(long days) {
        return days * 24;
    }

    public static long secondsToMillis(long value) { // expect opposite-meaning millisToSeconds
        return value / 1000;
    }

    public static double toRadians(double degrees) {
        return degrees * Math.PI / 180;
    }

    public static long bitsToBytes(long bits) {
        return bits / 8;
    }

    public static double half(double value) { // expect opposite-meaning twice
        return value * 2;
    }

    public static double percentOf(double part, double whole) {
        return 100 * part / whole;
    }

    public static double xyz(double value) { // expect unlikely-name roundToTwoDecimals
        return Math.round(value * 100) / 100.0;
    }

    public static String formatMeters(double meters) {
        return String.format("%.1f m", meters);
    }
}
