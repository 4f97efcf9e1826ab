import java.awt.Color;
import java.awt.Graphics;
import java.awt.Point;
import java.util.LinkedList;
import java.util.Random;

public class SnakeGame {
    private static final int SIZE = 20;
    private final LinkedList<Point> body = new LinkedList<>();
    private final Random random = new Random();
    private Point food = new Point(5, 5);
    private int dx = 1;
    private int dy;
    private int score;
    private int delayMillis = 200;

    public void restart() { // false: opposite=quit action=pauseGame subject=restartMusic unrelated=submitScore
        body.clear();
        body.add(new Point(SIZE / 2, SIZE / 2));
        score = 0;
        spawnFood();
    }

    public void spawnFood() { // false: opposite=removeFood action=eatFood subject=spawnEnemy unrelated=showCredits
        do {
            food = new Point(random.nextInt(SIZE), random.nextInt(SIZE));
        } while (body.contains(food));
    }

    public void step() { // false: opposite=undoMove action=freezeSnake unrelated=loadSkin
        Point head = body.getFirst();
        body.addFirst(new Point(head.x + dx, head.y + dy));
        if (body.getFirst().equals(food)) {
            score += 10;
            spawnFood();
        } else {
            body.removeLast();
        }
    }

    public void faceUp() { // false: opposite=faceDown action=scrollUp subject=faceLeft unrelated=muteSound
        if (dy == 0) {
            dx = 0;
            dy = -1;
        }
    }

    public boolean hitWall() { // false: opposite=isInsideBoard action=buildWall subject=hitFood unrelated=isMultiplayer
        Point head = body.getFirst();
        return head.x < 0 || head.y < 0 || head.x >= SIZE || head.y >= SIZE;
    }

    public boolean bitItself() { // false: opposite=avoidedItself action=shedTail subject=bitPowerUp unrelated=isPaused
        return body.lastIndexOf(body.getFirst()) > 0;
    }

    public boolean isGameOver() { // false: opposite=isStillRunning action=endGame subject=isHighScore unrelated=hasJoystick
        return hitWall() || bitItself();
    }

    public void speedUp() { // false: opposite=slowDown action=showSpeed subject=lengthenSnake unrelated=saveReplay
        delayMillis = Math.max(50, delayMillis - 10);
    }

    public void drawSnake(Graphics g) { // false: opposite=eraseSnake action=moveSnake subject=drawGrid unrelated=readInput
        g.setColor(Color.GREEN);
        for (Point part : body) {
            g.fillRect(part.x * 16, part.y * 16, 16, 16);
        }
    }

    public void paintScore(Graphics g) { // false: opposite=hideScore action=resetScore subject=paintFood unrelated=connectLobby
        g.setColor(Color.WHITE);
        g.drawString("Score: " + score, 4, 12);
    }

    public int freeCells() { // false: opposite=occupiedCells action=releaseCells subject=freeLives unrelated=levelNumber
        return SIZE * SIZE - body.size();
    }

    public void penalize(int points) { // false: opposite=reward action=displayPoints unrelated=toggleFullscreen
        score = Math.max(0, score - points);
    }
}
