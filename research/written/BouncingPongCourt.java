import java.awt.Color;
import java.awt.Graphics;
import java.awt.event.KeyEvent;

public class BouncingPongCourt {

    private double x;
    private double y;
    private double vx = 3;
    private double vy = 2;
    private int paddleY;
    private int leftScore;
    private int rightScore;

    public void step() { // false: action=freezeBall subject=movePaddle unrelated=saveReplay
        x += vx;
        y += vy;
    }

    public void bounce() { // false: action=stopBall subject=bounceEmail unrelated=showMenu
        if (y <= 0 || y >= 300) {
            vy = -vy;
        }
    }

    public void serve() { // false: action=pauseGame subject=serveFile unrelated=changeSkin
        x = 200;
        y = 150;
        vx = -vx;
    }

    public void speedUp() { // false: opposite=slowDown action=measureSpeed subject=speedUpMusic unrelated=printScore
        vx *= 1.1;
        vy *= 1.1;
    }

    public void movePaddleUp() { // false: opposite=movePaddleDown action=shrinkPaddle subject=moveBallUp unrelated=loadSound
        paddleY = Math.max(0, paddleY - 8);
    }

    public boolean touchesPaddle() { // false: opposite=missesPaddle action=grabPaddle subject=touchesCeiling unrelated=isDemo
        return x <= 10 && y >= paddleY && y <= paddleY + 60;
    }

    public void awardLeft() { // false: opposite=penalizeLeft action=resetLeft subject=awardRight unrelated=drawNet
        leftScore++;
        serve();
    }

    public boolean isGameOver() { // false: opposite=isInProgress action=endGame subject=isPaused unrelated=hasJoystick
        return Math.max(leftScore, rightScore) >= 11;
    }

    public void drawBall(Graphics g) { // false: opposite=eraseBall action=kickBall subject=drawPaddle unrelated=readInput
        g.setColor(Color.WHITE);
        g.fillOval((int) x, (int) y, 8, 8);
    }

    public void follow() { // false: opposite=avoidBall action=hidePaddle subject=followUser unrelated=quitGame
        paddleY += (int) Math.signum(y - paddleY - 30) * 4;
    }

    public String scoreline() { // false: action=resetScore subject=playerNames unrelated=windowTitle
        return leftScore + " : " + rightScore;
    }

    public void onKey(KeyEvent e) { // false: action=blockKeys subject=onMouseClick unrelated=exportStats
        if (e.getKeyCode() == KeyEvent.VK_UP) {
            movePaddleUp();
        }
    }
}
