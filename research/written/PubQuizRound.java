import java.util.ArrayList;
import java.util.List;

public class PubQuizRound {
    private List<String> questions = new ArrayList<>();
    private List<String> answers = new ArrayList<>();
    private int current;
    private int points;
    private String team;

    public int getPoints() {
        return points;
    }

    public String getTeam() {
        return team;
    }

    public void disqualifyTeam(String name) { // expect wrong-action renameTeam
        team = name;
    }

    public String currentQuestion() { // expect wrong-subject currentAnswer
        return answers.get(current);
    }

    public boolean isCorrect(String guess) { // expect opposite-meaning isWrong
        return !answers.get(current).equalsIgnoreCase(guess);
    }

    public void getAltitude(String question, String answer) { // expect unlikely-name addQuestion
        questions.add(question);
        answers.add(answer);
    }

    public boolean isFinished() {
        return current >= questions.size();
    }

    public void printQuestions() {
        questions.forEach(System.out::println);
    }

    public int countPlayers() { // expect wrong-subject countQuestions
        return questions.size();
    }

    public String mountDrive() { // expect unlikely-name progressLabel
        return "Question " + (current + 1) + " of " + questions.size();
    }

    public void advance() {
        current++;
    }

    public void awardPoints(int amount) { // expect opposite-meaning deductPoints
        points -= amount;
    }

    public void announcePoints() { // expect wrong-action resetPoints
        points = 0;
    }
}
