public final class UnitConversions {
    public static double milesToKilometres(double miles) { // false: opposite=kilometresToMiles action=roundMiles subject=milesToYards unrelated=boilingPoint
        return miles * 1.609344;
    }

    public static double poundsFromKilograms(double kilograms) { // false: opposite=kilogramsFromPounds action=validateKilograms subject=gramsFromKilograms unrelated=circleArea
        return kilograms / 0.45359237;
    }

    public static double kelvin(double celsius) { // false: opposite=kelvinToCelsius action=clampCelsius subject=fahrenheit unrelated=airDensity
        if (celsius < -273.15) {
            throw new IllegalArgumentException("Below absolute zero");
        }
        return celsius + 273.15;
    }

    public static long hoursToSeconds(long hours) { // false: opposite=secondsToHours action=sleepHours subject=hoursToMinutes unrelated=leapDays
        return hours * 3600;
    }

    public static double radians(double degrees) { // false: opposite=radiansToDegrees action=bisectAngle subject=arcMinutes unrelated=torque
        return degrees * Math.PI / 180;
    }

    public static String humanBytes(long bytes) { // false: opposite=parseByteSize action=allocateBytes subject=humanDuration unrelated=unitSystem
        String[] units = {"B", "KiB", "MiB", "GiB", "TiB"};
        double value = bytes;
        int unit = 0;
        while (value >= 1024 && unit < units.length - 1) {
            value /= 1024;
            unit++;
        }
        return String.format("%.1f %s", value, units[unit]);
    }

    public static long toCents(double dollars) { // false: opposite=toDollars action=donateCents subject=toEuros unrelated=shoeSize
        return Math.round(dollars * 100);
    }

    public static double parsePercent(String text) { // false: opposite=formatPercent action=increasePercent subject=parseCurrency unrelated=gravityAt
        return Double.parseDouble(text.replace("%", "").trim()) / 100;
    }

    public static String feetAndInches(int inches) { // false: opposite=parseFeetAndInches action=sumHeights subject=metresAndCentimetres unrelated=compassPoint
        return inches / 12 + "' " + inches % 12 + "\"";
    }

    public static double speed(double metres, double seconds) { // false: action=accelerate subject=kineticEnergy unrelated=acidity
        return metres / seconds;
    }

    public static boolean isFreezing(double celsius) { // false: opposite=isAboveFreezing action=defrost subject=isBoiling unrelated=isMetric
        return celsius <= 0;
    }

    public static boolean nearlyEqual(double a, double b) { // false: opposite=differNoticeably action=makeEqual subject=bothPositive unrelated=isImperial
        return Math.abs(a - b) < 1e-9;
    }
}
