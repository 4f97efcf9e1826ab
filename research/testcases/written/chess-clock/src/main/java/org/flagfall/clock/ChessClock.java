package org.flagfall.clock;

public class ChessClock {
    public enum Side { WHITE, BLACK }

    private final int increment;
    private int white;
    private int black;
    private Side turn = Side.WHITE;
    private boolean paused;

    public ChessClock(int seconds, int increment) {
        this.white = seconds;
        this.black = seconds;
        this.increment = increment;
    }

    public void tick(int seconds) {
        if (seconds < 0) {
            throw new IllegalArgumentException("time runs forwards");
        }
        if (!paused) {
            adjust(-seconds);
        }
    }

    public void press() {
        if (paused) {
            throw new IllegalStateException("paused");
        }
        adjust(increment);
        turn = turn == Side.WHITE ? Side.BLACK : Side.WHITE;
    }

    public void pause() {
        paused = true;
    }

    public void resume() {
        paused = false;
    }

    public boolean isRunning() {
        return !paused;
    }

    public int whiteTime() {
        return white;
    }

    public int blackTime() {
        return black;
    }

    public Side turn() {
        return turn;
    }

    public Side winner() {
        return white == 0 ? Side.BLACK : black == 0 ? Side.WHITE : null;
    }

    private void adjust(int delta) {
        if (turn == Side.WHITE) {
            white = Math.max(0, white + delta);
        } else {
            black = Math.max(0, black + delta);
        }
    }
}
