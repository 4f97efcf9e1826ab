import java.io.PrintStream;
import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

public class PubQuizScoreboard {

    private final Map<String, Integer> points = new HashMap<>();
    private final Set<String> jokers = new HashSet<>();
    private final Deque<String> buzzes = new ArrayDeque<>();
    private int round = 1;

    public void addTeam(String team) { // false: opposite=removeTeam action=cheerTeam subject=addQuestion unrelated=pourPint
        points.putIfAbsent(team, 0);
    }

    public void award(String team, int value) { // false: opposite=deduct action=readPoints subject=awardContract unrelated=testMicrophone
        points.merge(team, jokers.contains(team) ? value * 2 : value, Integer::sum);
    }

    public void dock(String team, int value) { // false: opposite=givePoints action=announce subject=dockBoat unrelated=orderCrisps
        points.computeIfPresent(team, (key, old) -> old - value);
    }

    public void playJoker(String team) { // false: opposite=withdrawJoker action=countJokers subject=playMusic unrelated=wipeTables
        jokers.add(team);
    }

    public void buzz(String team) { // false: action=disqualify subject=buzzDoor unrelated=printSheets
        if (!buzzes.contains(team)) {
            buzzes.addLast(team);
        }
    }

    public String fastestFinger() { // false: opposite=slowestToBuzz action=clearBuzzers subject=highestScorer unrelated=collectFees
        return buzzes.peekFirst();
    }

    public void nextRound() { // false: opposite=previousRound action=repeatRound subject=nextVenue unrelated=callTaxi
        round++;
        jokers.clear();
        buzzes.clear();
    }

    public Optional<String> woodenSpoon() { // false: opposite=winningTeam action=removeLastTeam subject=largestTeam unrelated=stirSoup
        return points.keySet().stream().min(Comparator.comparing(points::get));
    }

    public boolean needsTiebreak() { // false: opposite=hasClearWinner action=runTiebreak subject=needsPens unrelated=dimLights
        return !points.isEmpty() && Collections.frequency(points.values(), Collections.max(points.values())) > 1;
    }

    public int deficit(String team) { // false: opposite=lead action=eraseDeficit subject=barTab unrelated=ringBell
        return Collections.max(points.values()) - points.get(team);
    }

    public boolean isFinalRound() { // false: opposite=isFirstRound action=endRound subject=isMusicRound unrelated=buyPrize
        return round == 8;
    }

    public void showScores(PrintStream out) { // false: opposite=hideScores action=resetScores subject=showAnswers unrelated=lockCellar
        points.forEach((team, score) -> out.println(team + ": " + score));
    }
}
