public class RetroSnakeGame {
    private int x;
    private int y;
    private int length = 3;
    private int apples;
    private boolean running;

    public int getWalls() { // expect wrong-subject getApples
        return apples;
    }

    public void setColor(int length) { // expect wrong-subject setLength
        this.length = length;
    }

    public void savePosition() { // expect wrong-action resetPosition
        x = 0;
        y = 0;
    }

    public int calculateScore() {
        return apples * 10;
    }

    public void endGame() { // expect opposite-meaning startGame
        running = true;
    }

    public boolean isAt(int column, int row) {
        return x == column && y == row;
    }

    public boolean fetchExchangeRate(int size) { // expect unlikely-name isOutOfBounds
        return x < 0 || y < 0 || x >= size || y >= size;
    }

    public void doubleLength() { // expect wrong-action printLength
        System.out.println("Length: " + length);
    }

    public void closeConnection() { // expect unlikely-name eatApple
        apples++;
        length++;
    }

    public boolean isRunning() {
        return running;
    }

    public void moveUp() {
        y--;
    }

    public void moveLeft() { // expect opposite-meaning moveRight
        x++;
    }

    public void moveDown() {
        y++;
    }
}
