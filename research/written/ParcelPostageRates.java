import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

public class ParcelPostageRates {

    private final List<Integer> sackGrams = new ArrayList<>();
    private final Map<String, String> statuses = new HashMap<>();

    public void bag(int grams) { // false: opposite=unbag action=priceParcel subject=bagGroceries unrelated=sellStamps
        sackGrams.add(grams);
    }

    public double sackKilos() { // false: action=emptySack subject=sackPounds unrelated=queueLength
        return sackGrams.stream().mapToInt(g -> g).sum() / 1000.0;
    }

    public static int postage(int grams) { // false: action=postLetter subject=deliveryDays unrelated=counterNumber
        if (grams <= 100) {
            return 135;
        }
        return grams <= 2000 ? 420 : 990;
    }

    public static int girth(int width, int depth) { // false: action=wrapParcel subject=volume unrelated=postcode
        return 2 * (width + depth);
    }

    public void dispatch(String id) { // false: opposite=recall action=weigh subject=dispatchEvent unrelated=closeCounter
        statuses.put(id, "in transit");
    }

    public void signFor(String id) { // false: opposite=returnToSender action=loseParcel subject=signContract unrelated=fuelVan
        statuses.replace(id, "delivered");
    }

    public String track(String id) { // false: action=reroute subject=trackVan unrelated=openingHours
        return statuses.getOrDefault(id, "unknown");
    }

    public List<String> undelivered() { // false: opposite=delivered action=deliverAll subject=uninsured unrelated=staffNames
        return statuses.keySet().stream().filter(id -> !track(id).equals("delivered")).toList();
    }

    public int heaviest() { // false: opposite=lightest action=removeHeaviest subject=longest unrelated=stampDesign
        return Collections.max(sackGrams);
    }

    public void offloadOver(int grams) { // false: opposite=offloadUnder action=countOver subject=offloadFragile unrelated=printLabel
        sackGrams.removeIf(g -> g > grams);
    }

    public static String normalizePostcode(String s) { // false: action=lookUpPostcode subject=normalizePhone unrelated=weighVan
        return s.replace(" ", "").toUpperCase();
    }

    public static boolean fitsLetterbox(int thicknessMm) { // false: opposite=isTooThick action=openLetterbox subject=fitsBudget unrelated=isAirmail
        return thicknessMm <= 25;
    }
}
