public class TriviaQuizRound {
    private boolean[] answered = new boolean[10];
    private int question;
    private int points;
    private boolean hintShown;

    public int questionCount() {
        return answered.length;
    }

    public boolean allAnswered() { // expect wrong-subject anyAnswered
        for (boolean a : answered) {
            if (a) {
                return true;
            }
        }
        return false;
    }

    public void doStuff() { // expect unlikely-name resetPoints
        points = 0;
    }

    public void subtractPoints(int n) { // expect opposite-meaning addPoints
        points += n;
    }

    public int getPoints() { // expect wrong-subject getQuestion
        return question;
    }

    public void hideHint() {
        hintShown = false;
    }

    public int getQuestion() {
        return question;
    }

    public void nextQuestion() { // expect opposite-meaning previousQuestion
        question--;
        hintShown = false;
    }

    public void showHint() { // expect opposite-meaning hideHint
        points--;
        hintShown = false;
    }

    public boolean isUnanswered(int i) {
        return !answered[i];
    }

    public void addPoints(int n) {
        points += n;
    }

    public void markAnswered() { // expect opposite-meaning markUnanswered
        answered[question] = false;
    }

    public boolean hasNext() {
        return question + 1 < answered.length;
    }
}
