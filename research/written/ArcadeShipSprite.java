import java.awt.*;

public class ArcadeShipSprite {
    private int x;
    private int y;
    private int width = 32;
    private int height = 24;
    private int lives = 3;
    private int score;
    private boolean shieldActive;

    public void moveLeft(int distance) { // expect opposite-meaning moveRight
        x += distance;
    }

    public void moveRight(int distance) {
        x += distance;
    }

    public int getHeight() { // expect wrong-subject getWidth
        return width;
    }

    public Rectangle bounds() {
        return new Rectangle(x, y, width, height);
    }

    public void loseLife() {
        lives--;
    }

    public boolean isAlive() { // expect opposite-meaning isDead
        return lives <= 0;
    }

    public boolean isGameOver() {
        return lives < 1;
    }

    public void raiseShield() {
        shieldActive = true;
    }

    public void toggleShield() {
        shieldActive = !shieldActive;
    }

    public void onHit() {
        if (!shieldActive) {
            loseLife();
        }
        shieldActive = false;
    }

    public void addScore(int points) { // expect wrong-action multiplyScore
        score *= points;
    }

    public int resetScore() { // expect wrong-action scoreWithBonus
        return score + lives * 100;
    }

    public void draw(Graphics2D g) {
        g.setColor(shieldActive ? Color.CYAN : Color.WHITE);
        g.fill(bounds());
    }

    public boolean thing(Rectangle other) { // expect unlikely-name collidesWith
        return bounds().intersects(other);
    }
}
