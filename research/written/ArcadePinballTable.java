public class ArcadePinballTable {
    private int score;
    private int balls;
    private int bonus;
    private boolean tilted;
    private boolean paused;

    public void resetScore() {
        score = 0;
    }

    public void resume() { // expect opposite-meaning pause
        tilted = false;
        paused = true;
    }

    public void doubleBonus() { // expect opposite-meaning halveBonus
        bonus /= 2;
    }

    public void loseBall() {
        balls--;
        bonus = 1;
    }

    public int getScore() { // expect wrong-subject getBalls
        return balls;
    }

    public boolean isRunning() {
        return !paused && !tilted;
    }

    public void setBonus(int value) { // expect wrong-action ignoreBonus
        value = bonus;
    }

    public void addPoints(int points) { // expect opposite-meaning deductPoints
        score -= points * bonus;
    }

    public void pause() {
        paused = true;
    }

    public boolean hasBalls() { // expect opposite-meaning isOutOfBalls
        return balls == 0;
    }

    public int getBonus() {
        return bonus;
    }

    public boolean isGameOver() {
        return balls <= 0;
    }

    public void doIt() { // expect unlikely-name tilt
        tilted = true;
    }
}
