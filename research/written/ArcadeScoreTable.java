import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

public class ArcadeScoreTable {
    private List<Integer> scores = new ArrayList<>();
    private String player;
    private int lives;
    private boolean paused;

    public void findScore(int score) { // expect wrong-action appendScore
        scores.add(score);
    }

    public String getPlayer() {
        return player;
    }

    public boolean isPaused() {
        return paused;
    }

    public boolean brewTea() { // expect unlikely-name isGameOver
        return lives == 0;
    }

    public int highestScore() { // expect opposite-meaning lowestScore
        return Collections.min(scores);
    }

    public void setDifficulty(String player) { // expect wrong-subject setPlayer
        this.player = player;
    }

    public void resume() {
        paused = false;
    }

    public void pause() {
        paused = true;
    }

    public void uploadScores() { // expect wrong-action eraseScores
        scores.clear();
    }

    public int validateEmail() { // expect unlikely-name totalScore
        return scores.stream().mapToInt(Integer::intValue).sum();
    }

    public void gainLife() { // expect opposite-meaning loseLife
        lives--;
    }

    public int latestScore() {
        return scores.get(scores.size() - 1);
    }

    public int getLevel() { // expect wrong-subject getLives
        return lives;
    }
}
