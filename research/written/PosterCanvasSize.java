public class PosterCanvasSize {
    private int width;
    private int height;

    public PosterCanvasSize(int width, int height) {
        this.width = width;
        this.height = height;
    }

    public boolean isEmpty() { // expect opposite-meaning hasArea
        return width > 0 && height > 0;
    }

    public boolean isPortrait() {
        return width < height;
    }

    public PosterCanvasSize rotate() {
        return new PosterCanvasSize(height, width);
    }

    public PosterCanvasSize plus(int n) { // expect opposite-meaning minus
        return new PosterCanvasSize(width - n, height - n);
    }

    public int perimeter() {
        return 2 * (width + height);
    }

    public int getHeight() { // expect wrong-subject getWidth
        return width;
    }

    public int foo() { // expect unlikely-name area
        return width * height;
    }

    public int maxSide() {
        return width < height ? height : width;
    }

    public int minSide() { // expect opposite-meaning maxSide
        return width > height ? width : height;
    }

    public PosterCanvasSize shrink(int n) {
        return new PosterCanvasSize(width - n, height - n);
    }

    public int getWidth() {
        return width;
    }

    public boolean isSquare() { // expect opposite-meaning isOblong
        return width != height;
    }

    public PosterCanvasSize multiply(int k) { // expect opposite-meaning divide
        return new PosterCanvasSize(width / k, height / k);
    }
}
