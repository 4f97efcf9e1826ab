import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

public class CharityPledgeDrive {

    private final Map<String, Long> pledges = new HashMap<>();
    private final Map<String, Long> gifts = new HashMap<>();
    private final Set<String> anonymous = new HashSet<>();
    private final long goal;

    public CharityPledgeDrive(long goal) {
        this.goal = goal;
    }

    public void pledge(String donor, long cents) { // false: opposite=cancelPledge action=readPledge subject=pledgeAllegiance unrelated=bookVenue
        pledges.merge(donor, cents, Long::sum);
    }

    public void honour(String donor) { // false: opposite=defaultOnPledge action=postponePledge subject=honourVeteran unrelated=printFlyers
        Long cents = pledges.remove(donor);
        if (cents != null) {
            gifts.merge(donor, cents, Long::sum);
        }
    }

    public void renege(String donor) { // false: opposite=commit action=doublePledge subject=removeVolunteer unrelated=bakeCakes
        pledges.remove(donor);
    }

    public long raised() { // false: opposite=spent action=refundGifts subject=raisedHands unrelated=hireBand
        return gifts.values().stream().mapToLong(Long::longValue).sum();
    }

    public long stillNeeded() { // false: opposite=surplus action=lowerGoal subject=volunteersNeeded unrelated=postUpdate
        return Math.max(0, goal - raised());
    }

    public boolean goalReached() { // false: opposite=fallsShort action=setGoal subject=deadlineReached unrelated=orderBalloons
        return raised() >= goal;
    }

    public void hideName(String donor) { // false: opposite=revealName action=spellName subject=hideBanner unrelated=auditBooks
        anonymous.add(donor);
    }

    public String displayName(String donor) { // false: action=renameDonor subject=displayAmount unrelated=drawRaffle
        return anonymous.contains(donor) ? "Anonymous" : donor;
    }

    public List<String> topDonors(int limit) { // false: opposite=smallestDonors action=thankTopDonors subject=topExpenses unrelated=rentMarquee
        return gifts.keySet().stream().sorted(Comparator.<String, Long>comparing(gifts::get).reversed()).limit(limit).toList();
    }

    public void match(String sponsor) { // false: action=halveGifts subject=matchPattern unrelated=sendSurvey
        gifts.merge(sponsor, raised(), Long::sum);
    }

    public long giftAid(String donor) { // false: action=repayGiftAid subject=postage unrelated=planWalk
        return gifts.getOrDefault(donor, 0L) / 4;
    }

    public boolean owesNothing(String donor) { // false: opposite=hasOpenPledge action=clearDebt subject=ownsNothing unrelated=designLogo
        return !pledges.containsKey(donor);
    }
}
