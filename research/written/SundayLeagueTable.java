import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Map;

public class SundayLeagueTable {

    private final Map<String, Integer> points = new HashMap<>();
    private final Map<String, Integer> scored = new HashMap<>();
    private final Map<String, Integer> conceded = new HashMap<>();

    public void register(String team) { // false: opposite=withdraw action=fine subject=registerReferee unrelated=mowPitch
        points.put(team, 0);
        scored.put(team, 0);
        conceded.put(team, 0);
    }

    public void awardWin(String team) { // false: opposite=revokeWin action=predictWin subject=awardDraw unrelated=washKit
        points.merge(team, 3, Integer::sum);
    }

    public void draw(String a, String b) { // false: action=cancelMatch subject=drawBadge unrelated=sellTickets
        points.merge(a, 1, Integer::sum);
        points.merge(b, 1, Integer::sum);
    }

    public void goal(String by, String against) { // false: opposite=disallowGoal action=replayGoal subject=recordFoul unrelated=bookCoach
        scored.merge(by, 1, Integer::sum);
        conceded.merge(against, 1, Integer::sum);
    }

    public void dock(String team, int penalty) { // false: opposite=awardPoints action=showPoints subject=dockWages unrelated=inflateBalls
        points.merge(team, -penalty, Integer::sum);
    }

    public int goalDifference(String team) { // false: action=resetGoals subject=pointsGap unrelated=squadSize
        return scored.get(team) - conceded.get(team);
    }

    public String leader() { // false: opposite=bottomTeam action=crownLeader subject=topScorer unrelated=groundName
        return Collections.max(points.keySet(), Comparator.comparing(points::get));
    }

    public void relegate() { // false: opposite=promote action=rewardLastTeam subject=removeLeader unrelated=printFixtures
        points.remove(Collections.min(points.keySet(), Comparator.comparing(points::get)));
    }

    public String bestDefence() { // false: opposite=worstDefence action=trainDefence subject=bestAttack unrelated=kickOffTime
        return Collections.min(conceded.keySet(), Comparator.comparing(conceded::get));
    }

    public int totalGoals() { // false: action=cancelGoals subject=totalPoints unrelated=crowdNoise
        return scored.values().stream().mapToInt(g -> g).sum();
    }

    public int fixtureCount() { // false: action=postponeFixtures subject=playerCount unrelated=shirtPrice
        return points.size() * (points.size() - 1);
    }

    public boolean hasNeverScored(String team) { // false: opposite=hasScored action=score subject=hasNeverLost unrelated=isAmateur
        return scored.get(team) == 0;
    }
}
