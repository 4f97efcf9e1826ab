package edu.bench.units;

public final class Units {
    private Units() {}

    public static double celsiusToFahrenheit(double c) {
        return c * 9 / 5 + 32;
    }

    public static double fahrenheitToCelsius(double f) {
        return (f - 32) * 5 / 9;
    }

    public static double kelvinToCelsius(double k) {
        if (k < 0) {
            throw new IllegalArgumentException("below absolute zero");
        }
        return k - 273.15;
    }

    public static long roundUp(double value) {
        return (long) Math.ceil(value);
    }

    public static long roundDown(double value) {
        return (long) Math.floor(value);
    }

    public static Double parseMetres(String text) {
        if (text == null || !text.matches("\\d+k?m")) {
            return null;
        }
        double number = Double.parseDouble(text.replaceAll("\\D", ""));
        return text.endsWith("km") ? number * 1000 : number;
    }

    public static boolean isMetric(String symbol) {
        return symbol.matches("[kcm]?[mgl]");
    }
}
