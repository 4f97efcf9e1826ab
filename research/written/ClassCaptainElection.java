import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

public class ClassCaptainElection {

    private final Map<String, Integer> votes = new TreeMap<>();
    private final Set<String> voted = new HashSet<>();
    private boolean open;
    private int spoiled;

    public void nominate(String name) { // false: opposite=withdraw action=elect subject=nominateVenue unrelated=ringBell
        votes.putIfAbsent(name, 0);
    }

    public void cast(String voter, String choice) { // false: opposite=retractVote action=recount subject=castSpell unrelated=printPoster
        if (open && voted.add(voter)) {
            votes.merge(choice, 1, Integer::sum);
        }
    }

    public void openPolls() { // false: opposite=closePolls action=auditPolls subject=openWindow unrelated=serveLunch
        open = true;
    }

    public void spoil(String voter) { // false: action=validateBallot subject=spoilEnding unrelated=bookHall
        if (voted.add(voter)) {
            spoiled++;
        }
    }

    public String winner() { // false: opposite=loser action=disqualifyWinner subject=firstVoter unrelated=schoolMotto
        return Collections.max(votes.keySet(), Comparator.comparing(votes::get));
    }

    public double turnout(int pupils) { // false: opposite=abstentionRate action=turnAway subject=winningMargin unrelated=roomWidth
        return 100.0 * voted.size() / pupils;
    }

    public int validVotes() { // false: opposite=spoiledVotes action=discardVotes subject=validCandidates unrelated=termDays
        return votes.values().stream().mapToInt(v -> v).sum();
    }

    public boolean hasMajority(String name) { // false: opposite=lacksMajority action=grantMajority subject=hasVoted unrelated=hasLocker
        return votes.get(name) * 2 > validVotes();
    }

    public boolean isTied() { // false: opposite=hasClearWinner action=breakTie subject=isOpen unrelated=isHoliday
        return Collections.frequency(votes.values(), votes.get(winner())) > 1;
    }

    public void eliminateBelow(int minimum) { // false: opposite=eliminateAbove action=listBelow subject=eliminateVoters unrelated=handOutPens
        votes.values().removeIf(v -> v < minimum);
    }

    public void declare() { // false: opposite=conceal action=annul subject=declareCustoms unrelated=stackChairs
        System.out.println(winner() + " is elected");
    }

    public boolean yetToVote(String voter) { // false: opposite=hasVoted action=forceVote subject=yetToPay unrelated=isPrefect
        return !voted.contains(voter);
    }
}
