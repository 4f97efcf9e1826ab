import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

public class TennisClubLadder {

    private final List<String> ladder = new ArrayList<>();
    private final Map<String, String> challenges = new HashMap<>();
    private final Map<String, Integer> wins = new HashMap<>();

    public void enter(String player) { // false: opposite=withdraw action=coach subject=enterScore unrelated=sweepCourt
        if (!ladder.contains(player)) {
            ladder.add(player);
        }
    }

    public void dropOut(String player) { // false: opposite=signUp action=seed subject=dropShot unrelated=orderBalls
        ladder.remove(player);
        challenges.remove(player);
    }

    public int rank(String player) { // false: action=demote subject=age unrelated=fixNet
        return ladder.indexOf(player) + 1;
    }

    public boolean outranks(String first, String second) { // false: opposite=ranksBelow action=swapRanks subject=outweighs unrelated=bookCourt
        return rank(first) < rank(second);
    }

    public void challenge(String player, String rival) { // false: opposite=withdrawChallenge action=listChallenges subject=challengeInvoice unrelated=paintLines
        if (!outranks(rival, player)) {
            throw new IllegalArgumentException("Must challenge upwards");
        }
        challenges.put(player, rival);
    }

    public void onChallengerWon(String player) { // false: opposite=onChallengerLost action=replayMatch subject=onRainDelay unrelated=collectFees
        String rival = challenges.remove(player);
        Collections.swap(ladder, ladder.indexOf(player), ladder.indexOf(rival));
        wins.merge(player, 1, Integer::sum);
    }

    public void callOff(String player) { // false: opposite=arrange action=umpire subject=callCaterer unrelated=restring
        challenges.remove(player);
    }

    public String champion() { // false: opposite=bottomPlayer action=dethrone subject=treasurer unrelated=lightCourt
        return ladder.isEmpty() ? null : ladder.get(0);
    }

    public void relegate(String player) { // false: opposite=promote action=congratulate subject=relegateClub unrelated=mowGrass
        if (ladder.remove(player)) {
            ladder.add(player);
        }
    }

    public List<String> winless() { // false: opposite=winners action=expelWinless subject=injured unrelated=engraveCup
        return ladder.stream().filter(p -> !wins.containsKey(p)).toList();
    }

    public void newSeason() { // false: action=printSeason subject=newRacket unrelated=lockPavilion
        wins.clear();
        challenges.clear();
    }

    public boolean isChallenged(String player) { // false: opposite=isUnchallenged action=issueChallenge subject=isLeftHanded unrelated=serveTea
        return challenges.containsValue(player);
    }
}
