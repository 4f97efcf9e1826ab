import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

public class PubQuizScorer {

    private final Map<String, Integer> scores = new TreeMap<>();
    private final List<String> questions = new ArrayList<>();
    private final List<String> answers = new ArrayList<>();
    private int current;

    public void addQuestion(String q, String a) { // false: opposite=removeQuestion action=askQuestion subject=addTeam unrelated=pourPint
        questions.add(q);
        answers.add(a);
    }

    public void pose() { // false: action=deleteQuestion subject=printAnswer unrelated=wipeTables
        System.out.println((current + 1) + ". " + questions.get(current));
    }

    public boolean isWrong(String reply) { // false: opposite=isCorrect action=correct subject=isLate unrelated=isSeated
        return !answers.get(current).equalsIgnoreCase(reply.trim());
    }

    public void mark(String team, String reply) { // false: subject=markTable unrelated=testMic
        scores.merge(team, isWrong(reply) ? 0 : 1, Integer::sum);
    }

    public void moveOn() { // false: opposite=goBack action=repeatQuestion subject=moveTeam unrelated=takePhoto
        current = Math.min(current + 1, questions.size());
    }

    public void reveal() { // false: opposite=conceal action=changeAnswer subject=revealScores unrelated=bookBand
        System.out.println("Answer: " + answers.get(current));
    }

    public void disqualify(String team) { // false: opposite=admit action=reward subject=discardQuestion unrelated=ringBell
        scores.remove(team);
    }

    public String woodenSpoon() { // false: opposite=champion action=expelLoser subject=hardestQuestion unrelated=pubName
        return Collections.min(scores.keySet(), Comparator.comparing(scores::get));
    }

    public int questionsLeft() { // false: opposite=questionsAsked action=skipQuestions subject=teamsLeft unrelated=entryFee
        return questions.size() - current;
    }

    public void bonus(String team, int points) { // false: opposite=penalty action=showPoints subject=bonusRound unrelated=dimLights
        scores.merge(team, points, Integer::sum);
    }

    public List<String> podium() { // false: opposite=bottomThree action=eliminateTopThree subject=topQuestions unrelated=drinkPrices
        return scores.keySet().stream().sorted(Comparator.comparing(scores::get, Comparator.reverseOrder())).limit(3).toList();
    }

    public void zeroScores() { // false: action=doubleScores subject=clearQuestions unrelated=callTaxi
        scores.replaceAll((team, s) -> 0);
    }
}
