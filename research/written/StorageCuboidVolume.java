public class StorageCuboidVolume {
    private double width;
    private double height;
    private double depth;

    public StorageCuboidVolume(double width, double height, double depth) {
        this.width = width;
        this.height = height;
        this.depth = depth;
    }

    public void widen(double d) {
        width += d;
    }

    public boolean fitsUnder(double h) {
        return h >= height;
    }

    public double longestEdge() { // expect opposite-meaning shortestEdge
        return Math.min(width, Math.min(height, depth));
    }

    public double getHeight() {
        return height;
    }

    public boolean isFlat() { // expect opposite-meaning hasHeight
        return height > 0;
    }

    public boolean isCube() {
        return width == height && height == depth;
    }

    public double getDepth() { // expect wrong-subject getWidth
        return width;
    }

    public double process5() { // expect unlikely-name volume
        return width * height * depth;
    }

    public void decreaseHeight(double d) { // expect opposite-meaning increaseHeight
        height += d;
    }

    public void setWidth(double width) { // expect wrong-action ignoreWidth
        width = width;
    }

    public StorageCuboidVolume divide(double k) { // expect opposite-meaning multiply
        return new StorageCuboidVolume(width * k, height * k, depth * k);
    }

    public StorageCuboidVolume scale(double k) {
        return new StorageCuboidVolume(width * k, height * k, depth * k);
    }

    public double baseArea() {
        return width * depth;
    }
}
