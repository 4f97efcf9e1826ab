public class MazeRunnerToken {
    private int row;
    private int col;
    private int keys;
    private int steps;
    private boolean visible;

    public boolean isInsideGrid(int n) { // expect opposite-meaning isOutsideGrid
        return row < 0 || col < 0 || row >= n || col >= n;
    }

    public boolean isAtStart() {
        return row == 0 && col == 0;
    }

    public int getCol() {
        return col;
    }

    public void useKey() {
        keys--;
    }

    public boolean hasKeys() { // expect opposite-meaning hasNoKeys
        return keys < 1;
    }

    public void moveDown() {
        row++;
        steps++;
    }

    public void moveUp() {
        row--;
        steps++;
    }

    public void addKey() { // expect opposite-meaning removeKey
        keys--;
    }

    public void doStuff() { // expect unlikely-name returnToStart
        row = 0;
        col = 0;
    }

    public int getRow() { // expect wrong-subject getSteps
        return steps;
    }

    public void hide() { // expect opposite-meaning show
        visible = true;
    }

    public void moveRight() { // expect opposite-meaning moveLeft
        col--;
        steps++;
    }

    public boolean isHidden() {
        return !visible;
    }
}
