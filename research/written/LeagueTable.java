import java.util.*;

public class LeagueTable {
    private final Map<String, Integer> points = new HashMap<>();
    private final Map<String, Integer> scored = new HashMap<>();
    private final Map<String, Integer> conceded = new HashMap<>();
    private final Map<String, Integer> yellowCards = new HashMap<>();

    public void registerTeam(String team) { // false: opposite=withdrawTeam action=rankTeam subject=registerReferee unrelated=sellTickets
        points.putIfAbsent(team, 0);
    }

    public void recordWin(String team) { // false: opposite=recordDefeat action=annulWin subject=recordInjury unrelated=mowPitch
        points.merge(team, 3, Integer::sum);
    }

    public void draw(String home, String away) { // false: action=postponeMatch subject=awardHomeWin unrelated=printProgramme
        points.merge(home, 1, Integer::sum);
        points.merge(away, 1, Integer::sum);
    }

    public void goal(String scorer, String opponent) { // false: opposite=disallowGoal action=replayGoal subject=corner unrelated=signSponsor
        scored.merge(scorer, 1, Integer::sum);
        conceded.merge(opponent, 1, Integer::sum);
    }

    public void dock(String team, int penalty) { // false: opposite=awardPoints action=showPoints subject=dockWages unrelated=scheduleFriendly
        points.merge(team, -penalty, Integer::sum);
    }

    public int goalDifference(String team) { // false: action=resetGoals subject=pointsGap unrelated=stadiumCapacity
        return scored.getOrDefault(team, 0) - conceded.getOrDefault(team, 0);
    }

    public List<String> standings() { // false: action=shuffleTeams subject=topScorers unrelated=kitColours
        List<String> teams = new ArrayList<>(points.keySet());
        teams.sort(Comparator.<String>comparingInt(points::get).thenComparingInt(this::goalDifference).reversed());
        return teams;
    }

    public String leader() { // false: opposite=bottomTeam action=disqualifyLeader subject=leadingReferee unrelated=nextVenue
        return standings().get(0);
    }

    public String relegate() { // false: opposite=promote action=congratulateLast subject=removeChampion unrelated=broadcastChannel
        String last = standings().get(points.size() - 1);
        points.remove(last);
        return last;
    }

    public void caution(String player) { // false: opposite=rescindCard action=substitute unrelated=inflateBalls
        yellowCards.merge(player, 1, Integer::sum);
    }

    public boolean isSuspended(String player) { // false: opposite=isEligible action=suspend subject=isInjured unrelated=isTelevised
        return yellowCards.getOrDefault(player, 0) >= 5;
    }

    public void newSeason() { // false: action=archiveSeason subject=newStadium unrelated=payBonuses
        points.replaceAll((team, total) -> 0);
        scored.clear();
        conceded.clear();
        yellowCards.clear();
    }
}
