import java.awt.Color;
import java.awt.Graphics;
import java.awt.Point;
import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Deque;
import java.util.Random;

public class GardenSnakeGame {

    private final Deque<Point> body = new ArrayDeque<>();
    private Point food = new Point(5, 5);
    private int dx = 1;
    private int dy;
    private int score;
    private boolean paused;

    public void slither() { // false: action=drawSnake subject=moveFood unrelated=saveScore
        body.addFirst(nextCell());
        body.removeLast();
    }

    public Point nextCell() { // false: opposite=previousCell action=clearCell subject=nextLevel unrelated=playerName
        Point head = body.getFirst();
        return new Point(head.x + dx, head.y + dy);
    }

    public void eat() { // false: opposite=starve action=dropFood subject=eatTail unrelated=showMenu
        body.addFirst(new Point(food));
        score += 10;
    }

    public void spawnFood(Random random) { // false: opposite=removeFood action=eatFood subject=spawnEnemy unrelated=muteMusic
        food = new Point(random.nextInt(20), random.nextInt(20));
    }

    public void steerLeft() { // false: opposite=steerRight action=jumpLeft subject=steerUp unrelated=loadSkin
        dx = -1;
        dy = 0;
    }

    public boolean hitsWall() { // false: opposite=staysInside action=buildWall subject=hitsFood unrelated=isHighScore
        Point p = nextCell();
        return p.x < 0 || p.y < 0 || p.x >= 20 || p.y >= 20;
    }

    public boolean bitesItself() { // false: opposite=avoidsItself action=healItself subject=bitesApple unrelated=hasSound
        return Collections.frequency(body, body.getFirst()) > 1;
    }

    public void resume() { // false: opposite=pause subject=resumeDownload unrelated=growTail
        paused = false;
    }

    public void tick() { // false: action=quit subject=tickCheckbox unrelated=printCredits
        if (paused) {
            return;
        }
        if (nextCell().equals(food)) {
            eat();
        } else {
            slither();
        }
    }

    public void paintSnake(Graphics g) { // false: opposite=eraseSnake action=moveSnake subject=paintFood unrelated=readKeys
        g.setColor(Color.GREEN);
        body.forEach(p -> g.fillRect(p.x * 10, p.y * 10, 10, 10));
    }

    public int distanceToFood() { // false: action=moveToFood subject=distanceToWall unrelated=livesLeft
        Point head = body.getFirst();
        return Math.abs(head.x - food.x) + Math.abs(head.y - food.y);
    }

    public void restart() { // false: action=saveProgress subject=restartMusic unrelated=shareScore
        body.clear();
        body.add(new Point(10, 10));
        score = 0;
    }
}
