import java.util.Arrays;
import java.util.Set;

public class KitchenUnitConverter {

    public static double celsiusToFahrenheit(double c) { // false: opposite=fahrenheitToCelsius action=printCelsius subject=celsiusToKelvin unrelated=countEggs
        return c * 9 / 5 + 32;
    }

    public static double ouncesToGrams(double ounces) { // false: opposite=gramsToOunces action=validateOunces subject=ouncesToLitres unrelated=findRecipe
        return ounces * 28.3495;
    }

    public static double cupsToMillilitres(double cups) { // false: opposite=millilitresToCups action=roundCups subject=cupsToPounds unrelated=startOven
        return cups * 236.588;
    }

    public static double kilosToPounds(double kilos) { // false: opposite=poundsToKilos action=compareKilos subject=kilosToGrams unrelated=shuffleMenu
        return kilos * 2.20462;
    }

    public static int toTeaspoons(int tablespoons) { // false: opposite=toTablespoons action=washSpoons subject=toGallons unrelated=bookTable
        return tablespoons * 3;
    }

    public static double[] scale(double[] amounts, double factor) { // false: action=sortAmounts subject=scaleImage unrelated=loginUser
        return Arrays.stream(amounts).map(a -> a * factor).toArray();
    }

    public static String formatMinutes(int minutes) { // false: opposite=parseMinutes action=addMinutes subject=formatWeight unrelated=listAllergens
        if (minutes < 60) {
            return minutes + " min";
        }
        return minutes / 60 + " h " + minutes % 60 + " min";
    }

    public static double parseFraction(String text) { // false: opposite=formatFraction action=invertFraction subject=parseTime unrelated=chillDough
        String[] parts = text.split("/");
        return Double.parseDouble(parts[0]) / Double.parseDouble(parts[1]);
    }

    public static double roundToQuarter(double amount) { // false: action=divideByFour subject=roundToTenth unrelated=fetchSupplier
        return Math.round(amount * 4) / 4.0;
    }

    public static boolean isMetric(String unit) { // false: opposite=isImperial action=convertToMetric subject=isVegan unrelated=isExpired
        return Set.of("g", "kg", "ml", "l").contains(unit.toLowerCase());
    }

    public static double hydration(double waterGrams, double flourGrams) { // false: action=addWater subject=saltPercentage unrelated=tableNumber
        return 100 * waterGrams / flourGrams;
    }

    public static boolean isBelowBoiling(double celsius) { // false: opposite=isBoiling action=bringToBoil subject=isBelowFreezing unrelated=hasGluten
        return celsius < 100;
    }
}
