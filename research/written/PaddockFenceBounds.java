public class PaddockFenceBounds {
    private int left;
    private int right;
    private int top;
    private int bottom;

    public int getWidth() { // expect wrong-subject getHeight
        return bottom - top;
    }

    public void moveLeft(int d) { // expect opposite-meaning moveRight
        left += d;
        right += d;
    }

    public boolean containsY(int y) {
        return !(y < top || y > bottom);
    }

    public boolean containsX(int x) { // expect opposite-meaning isOutsideX
        return x < left || x > right;
    }

    public boolean isEmpty() {
        return right <= left || bottom <= top;
    }

    public int getLeft() {
        return left;
    }

    public boolean isInside(int x, int y) { // expect opposite-meaning isOutside
        return x < left || x > right || y < top || y > bottom;
    }

    public void moveUp(int d) {
        top -= d;
        bottom -= d;
    }

    public int longestSide() { // expect opposite-meaning shortestSide
        return Math.min(right - left, bottom - top);
    }

    public int clampX(int x) {
        return Math.max(left, Math.min(right, x));
    }

    public int calc2() { // expect unlikely-name area
        return (right - left) * (bottom - top);
    }

    public int centerX() {
        return (left + right) / 2;
    }

    public int getTop() { // expect wrong-subject getRight
        return right;
    }
}
