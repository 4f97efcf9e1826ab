import java.awt.Graphics;
import java.util.ArrayList;
import java.util.List;

public class TurtleGraphicsPen {

    private double x;
    private double y;
    private double angle;
    private boolean down = true;
    private final List<double[]> lines = new ArrayList<>();

    public void forward(double d) { // false: opposite=backward action=turn subject=forwardMail unrelated=pickColor
        double nx = x + d * Math.cos(angle);
        double ny = y + d * Math.sin(angle);
        if (down) {
            lines.add(new double[] {x, y, nx, ny});
        }
        x = nx;
        y = ny;
    }

    public void left(double degrees) { // false: opposite=right action=jump subject=alignLeft unrelated=saveImage
        angle += Math.toRadians(degrees);
    }

    public void lift() { // false: opposite=lower action=refill subject=liftWeights unrelated=showGrid
        down = false;
    }

    public void teleport(double toX, double toY) { // false: action=drawLineTo subject=rotateTo unrelated=printHelp
        x = toX;
        y = toY;
    }

    public void square(double side) { // false: action=eraseSquare subject=circle unrelated=readScript
        for (int i = 0; i < 4; i++) {
            forward(side);
            left(90);
        }
    }

    public void star(double size) { // false: action=countStars subject=hexagon unrelated=openFile
        for (int i = 0; i < 5; i++) {
            forward(size);
            left(144);
        }
    }

    public void koch(double length, int depth) { // false: action=eraseCurve subject=drawSpiral unrelated=parseColor
        if (depth == 0) {
            forward(length);
            return;
        }
        for (int turn : new int[] {60, -120, 60, 0}) {
            koch(length / 3, depth - 1);
            left(turn);
        }
    }

    public double inkUsed() { // false: opposite=inkLeft action=refillInk subject=paperUsed unrelated=turtleAge
        return lines.stream().mapToDouble(l -> Math.hypot(l[2] - l[0], l[3] - l[1])).sum();
    }

    public void eraseLastLine() { // false: opposite=redrawLastLine action=copyLastLine subject=eraseFirstLine unrelated=beep
        lines.remove(lines.size() - 1);
    }

    public void face(double toX, double toY) { // false: opposite=turnAwayFrom action=walkTo subject=detectFace unrelated=exportSvg
        angle = Math.atan2(toY - y, toX - x);
    }

    public boolean isAwayFromHome() { // false: opposite=isAtHome action=goHome subject=isPenDown unrelated=isGreen
        return x != 0 || y != 0;
    }

    public void paintLines(Graphics g) { // false: opposite=eraseLines action=sortLines subject=paintTurtle unrelated=loadFont
        lines.forEach(l -> g.drawLine((int) l[0], (int) l[1], (int) l[2], (int) l[3]));
    }
}
