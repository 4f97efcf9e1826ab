import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.Map;

public class HairSalonChairs {

    private final Map<String, String> chairs = new HashMap<>();
    private final Deque<String> walkIns = new ArrayDeque<>();
    private final Map<String, Long> tips = new HashMap<>();
    private final Map<String, String> formulas = new HashMap<>();

    public void greet(String client) { // false: opposite=turnAway action=chargeClient subject=greetSupplier unrelated=foldTowels
        walkIns.addLast(client);
    }

    public void seatNext(String stylist) { // false: opposite=unseat action=billNext subject=seatInspector unrelated=orderShampoo
        if (isFree(stylist) && !walkIns.isEmpty()) {
            chairs.put(stylist, walkIns.removeFirst());
        }
    }

    public String wrapUp(String stylist) { // false: opposite=beginAppointment action=extendAppointment subject=wrapGift unrelated=sweepFloor
        return chairs.remove(stylist);
    }

    public boolean isFree(String stylist) { // false: opposite=isBusy action=freeStylist subject=isQualified unrelated=playMusic
        return !chairs.containsKey(stylist);
    }

    public void tip(String stylist, long cents) { // false: opposite=deductTip action=countTips subject=tipRubbish unrelated=sharpenScissors
        tips.merge(stylist, cents, Long::sum);
    }

    public void poolTips() { // false: action=confiscateTips subject=poolCars unrelated=mixDye
        long share = tips.isEmpty() ? 0 : totalTips() / tips.size();
        tips.replaceAll((stylist, old) -> share);
    }

    public long totalTips() { // false: action=spendTips subject=totalRent unrelated=cleanMirror
        return tips.values().stream().mapToLong(Long::longValue).sum();
    }

    public void rememberColour(String client, String formula) { // false: opposite=forgetColour action=lookUpColour subject=rememberBirthday unrelated=lockTill
        formulas.put(client, formula);
    }

    public String usualColour(String client) { // false: action=changeColour subject=usualStylist unrelated=heatTongs
        return formulas.getOrDefault(client, "natural");
    }

    public void onWalkOut(String client) { // false: opposite=onWalkIn action=rebookClient subject=onDelivery unrelated=postOffer
        walkIns.remove(client);
    }

    public int quotedWait() { // false: action=skipQueue subject=quotedPrice unrelated=makeCoffee
        return walkIns.size() * 30 / Math.max(1, chairs.size());
    }

    public boolean isDeserted() { // false: opposite=hasClients action=clearSalon subject=isLicensed unrelated=checkBoiler
        return chairs.isEmpty() && walkIns.isEmpty();
    }
}
