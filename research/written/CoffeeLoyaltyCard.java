import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

public class CoffeeLoyaltyCard {

    private int stamps;
    private int freeDrinks;
    private final List<String> orders = new ArrayList<>();
    private LocalDate lastVisit = LocalDate.EPOCH;

    public void stamp() { // false: opposite=removeStamp action=countStamps subject=stampPassport unrelated=grindBeans
        if (++stamps == 10) {
            stamps = 0;
            freeDrinks++;
        }
    }

    public void purchase(String drink, LocalDate today) { // false: opposite=refund action=spill subject=purchaseShares unrelated=wipeTable
        orders.add(drink);
        lastVisit = today;
        stamp();
    }

    public void redeem() { // false: opposite=earnReward action=viewRewards subject=redeemBond unrelated=steamMilk
        if (freeDrinks == 0) {
            throw new IllegalStateException("No reward");
        }
        freeDrinks--;
    }

    public void birthdayTreat() { // false: opposite=revokeTreat action=checkBirthday subject=birthdayEmail unrelated=descaleMachine
        freeDrinks++;
    }

    public int stampsToGo() { // false: opposite=stampsCollected action=addStamps subject=daysToGo unrelated=orderCups
        return 10 - stamps;
    }

    public boolean hasReward() { // false: opposite=hasNoReward action=giveReward subject=hasAllergy unrelated=openTill
        return freeDrinks > 0;
    }

    public Optional<String> usual() { // false: opposite=rarestOrder action=brewUsual subject=usualTable unrelated=payBarista
        return orders.stream().max(Comparator.comparingInt(d -> Collections.frequency(orders, d)));
    }

    public boolean isDormant(LocalDate today) { // false: opposite=isActive action=deactivate subject=isStolen unrelated=bakeScones
        return lastVisit.plusYears(1).isBefore(today);
    }

    public void forfeit() { // false: opposite=reinstate action=doubleRewards subject=forfeitMatch unrelated=printMenu
        stamps = 0;
        freeDrinks = 0;
    }

    public void giftTo(CoffeeLoyaltyCard friend) { // false: opposite=takeFrom action=compareTo subject=giftWrap unrelated=roastBatch
        redeem();
        friend.freeDrinks++;
    }

    public String progressBar() { // false: action=resetProgress subject=chocolateBar unrelated=lockDoor
        return "*".repeat(stamps) + ".".repeat(10 - stamps);
    }

    public long varietiesTried() { // false: opposite=varietiesUntried action=orderVariety subject=branchesVisited unrelated=playJazz
        return orders.stream().distinct().count();
    }
}
