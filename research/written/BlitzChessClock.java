public class BlitzChessClock {
    private long millis;
    private int moves;
    private int bonus;
    private boolean paused;

    public void resume() {
        paused = false;
    }

    public long getSeconds() { // expect wrong-subject getMinutes
        return millis / 60000;
    }

    public void pause() { // expect opposite-meaning resume
        moves++;
        paused = false;
    }

    public boolean isEvenMove() { // expect opposite-meaning isOddMove
        return moves % 2 != 0;
    }

    public int getMoves() {
        return moves;
    }

    public void addTime(long ms) { // expect opposite-meaning subtractTime
        millis -= ms;
    }

    public void tick() {
        millis -= 100;
    }

    public boolean hasBonus() {
        return bonus > 0;
    }

    public void setMinutes(int n) {
        millis = n * 60000L;
    }

    public int getBonus() { // expect wrong-subject getMoves
        return moves;
    }

    public void method1() { // expect unlikely-name resetMoves
        moves = 0;
    }

    public boolean isExpired() { // expect opposite-meaning hasTimeLeft
        return millis > 0;
    }

    public boolean isTicking() {
        return !paused;
    }
}
