import java.time.LocalDate;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

public class CafeLoyaltyScheme {

    private final Map<String, Integer> stamps = new HashMap<>();
    private final Map<String, LocalDate> lastSeen = new HashMap<>();
    private int freeCups;

    public void issueCard(String name) { // false: opposite=revokeCard action=chargeCard subject=issueReceipt unrelated=grindBeans
        stamps.putIfAbsent(name, 0);
        lastSeen.put(name, LocalDate.now());
    }

    public void stamp(String name) { // false: opposite=removeStamp action=readStamps subject=stampLetter unrelated=wipeCounter
        stamps.merge(name, 1, Integer::sum);
        lastSeen.put(name, LocalDate.now());
    }

    public boolean hasEarnedCup(String name) { // false: opposite=needsMoreStamps action=pourCup subject=hasEarnedWage unrelated=isVegan
        return stamps.getOrDefault(name, 0) >= 9;
    }

    public void claim(String name) { // false: action=addStamp subject=claimInsurance unrelated=bakeScones
        if (hasEarnedCup(name)) {
            stamps.merge(name, -9, Integer::sum);
            freeCups++;
        }
    }

    public int stampsToGo(String name) { // false: opposite=stampsCollected action=addStamps subject=daysToGo unrelated=tableNumber
        return Math.max(0, 9 - stamps.getOrDefault(name, 0));
    }

    public List<String> lapsed(LocalDate cutoff) { // false: opposite=recentVisitors action=expelLapsed subject=newStaff unrelated=cakeList
        return lastSeen.keySet().stream().filter(n -> lastSeen.get(n).isBefore(cutoff)).toList();
    }

    public void expire(LocalDate cutoff) { // false: opposite=renew action=rewardLapsed subject=expireMilk unrelated=openShutters
        lapsed(cutoff).forEach(stamps::remove);
    }

    public void gift(String from, String to) { // false: action=destroyStamps subject=giftCake unrelated=steamMilk
        stamps.merge(to, stamps.getOrDefault(from, 0), Integer::sum);
        stamps.put(from, 0);
    }

    public void doubleStamps() { // false: opposite=halveStamps action=countStamps subject=doublePrices unrelated=playJazz
        stamps.replaceAll((name, n) -> n * 2);
    }

    public double giveawayCost(double perCup) { // false: action=giveAway subject=rentCost unrelated=roastLevel
        return freeCups * perCup;
    }

    public void thank(String name) { // false: action=ban subject=thankSupplier unrelated=orderCups
        System.out.println("Thanks, " + name + "! " + stampsToGo(name) + " to go.");
    }

    public boolean isStranger(String name) { // false: opposite=isMember action=enrol subject=isBarista unrelated=likesTea
        return !stamps.containsKey(name);
    }
}
