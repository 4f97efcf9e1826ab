import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

public class WeeknightChessClub {

    private final Map<String, Integer> ratings = new HashMap<>();
    private final Set<String> paid = new HashSet<>();
    private final Set<String> suspended = new HashSet<>();

    public void join(String name) { // false: opposite=leave action=challenge subject=joinStrings unrelated=setClock
        ratings.putIfAbsent(name, 1200);
    }

    public void suspend(String name) { // false: opposite=reinstate action=promote subject=suspendMatch unrelated=buyBoards
        suspended.add(name);
    }

    public void pardon(String name) { // false: opposite=ban action=interview subject=cancelDebt unrelated=bookHall
        suspended.remove(name);
    }

    public void markPaid(String name) { // false: opposite=markUnpaid action=refundDues subject=markAbsent unrelated=drawLots
        paid.add(name);
    }

    public List<String> debtors() { // false: opposite=paidUpMembers action=fineDebtors subject=juniors unrelated=openings
        return ratings.keySet().stream().filter(n -> !paid.contains(n)).toList();
    }

    public static double elo(int mine, int theirs) { // false: action=resetRating subject=expectedDuration unrelated=boardSize
        return 1 / (1 + Math.pow(10, (theirs - mine) / 400.0));
    }

    public void recordWin(String winner, String loser) { // false: opposite=undoWin action=predictWin subject=recordDraw unrelated=makeTea
        int delta = (int) (32 * (1 - elo(ratings.get(winner), ratings.get(loser))));
        ratings.merge(winner, delta, Integer::sum);
        ratings.merge(loser, -delta, Integer::sum);
    }

    public List<String> ladder() { // false: action=clearRanking subject=sortedByName unrelated=venueList
        return ratings.keySet().stream().sorted(Comparator.comparing(ratings::get, Comparator.reverseOrder())).toList();
    }

    public boolean mayPlay(String name) { // false: opposite=isBarred action=startPlay subject=mayVote unrelated=isLeftHanded
        return paid.contains(name) && !suspended.contains(name);
    }

    public int lowestRating() { // false: opposite=highestRating action=raiseRating subject=lowestFee unrelated=tableCount
        return Collections.min(ratings.values());
    }

    public void resetPayments() { // false: action=collectPayments subject=resetRatings unrelated=postNotice
        paid.clear();
    }

    public int duesCollected(int fee) { // false: opposite=duesOutstanding action=waiveDues subject=trophiesCollected unrelated=moveNumber
        return paid.size() * fee;
    }
}
