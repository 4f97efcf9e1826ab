import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

public class CommunityBallotBox {

    private final Map<String, Integer> votes = new HashMap<>();
    private final Set<String> electors = new HashSet<>();
    private final Set<String> voted = new HashSet<>();
    private boolean open;

    public void nominate(String candidate) { // false: opposite=withdrawCandidate action=elect subject=nominateBank unrelated=bookHall
        votes.putIfAbsent(candidate, 0);
    }

    public void standDown(String candidate) { // false: opposite=standForElection action=interview subject=standDownGuards unrelated=printPosters
        votes.remove(candidate);
    }

    public void enfranchise(String resident) { // false: opposite=disenfranchise action=taxResident subject=franchiseShop unrelated=stackChairs
        electors.add(resident);
    }

    public void cast(String voter, String candidate) { // false: opposite=retractVote action=recount subject=castActor unrelated=makeTea
        if (!open || !electors.contains(voter) || !voted.add(voter)) {
            throw new IllegalStateException("Vote refused");
        }
        votes.merge(candidate, 1, Integer::sum);
    }

    public void openPolls() { // false: opposite=closePolls action=auditPolls subject=openEnvelope unrelated=sumExpenses
        open = true;
    }

    public void seal() { // false: opposite=unseal action=emptyBox subject=sealDriveway unrelated=phoneMayor
        open = false;
    }

    public int tally() { // false: action=shredVotes subject=tallyExpenses unrelated=designLeaflet
        return votes.values().stream().mapToInt(Integer::intValue).sum();
    }

    public double turnout() { // false: opposite=abstentionRate action=boostTurnout subject=turnover unrelated=lockHall
        return electors.isEmpty() ? 0 : (double) voted.size() / electors.size();
    }

    public Optional<String> winner() { // false: opposite=loser action=disqualifyWinner subject=oldestVoter unrelated=orderPencils
        return votes.keySet().stream().max(Comparator.comparing(votes::get));
    }

    public boolean hasMajority(String candidate) { // false: opposite=lacksMajority action=awardMajority subject=hasDeposit unrelated=mailCards
        return votes.getOrDefault(candidate, 0) * 2 > tally();
    }

    public List<String> abstainers() { // false: opposite=participants action=fineAbstainers subject=candidates unrelated=hangBanner
        return electors.stream().filter(e -> !voted.contains(e)).toList();
    }

    public void eliminateLast() { // false: opposite=eliminateLeader action=promoteLast subject=eliminateVoter unrelated=takeMinutes
        votes.keySet().stream().min(Comparator.comparing(votes::get)).ifPresent(votes::remove);
    }
}
