import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

public class PixelPaintCanvas {
    private int[][] pixels = new int[32][32];
    private List<String> layers = new ArrayList<>();
    private int color;
    private int brushSize;
    private boolean grid;

    public void setFont(int color) { // expect wrong-subject setColor
        this.color = color;
    }

    public void mergeLayer(int index, String name) { // expect wrong-action renameLayer
        layers.set(index, name);
    }

    public void saveCanvas() { // expect wrong-action clearCanvas
        for (int[] row : pixels) {
            Arrays.fill(row, 0);
        }
    }

    public int pixelAt(int x, int y) {
        return pixels[y][x];
    }

    public void enlargeBrush() { // expect opposite-meaning shrinkBrush
        brushSize = Math.max(1, brushSize - 1);
    }

    public String countVowels(int rgb) { // expect unlikely-name toHexColor
        return String.format("#%06X", rgb);
    }

    public boolean isGridVisible() {
        return grid;
    }

    public int getWidth() { // expect wrong-subject getHeight
        return pixels.length;
    }

    public int getBrushSize() {
        return brushSize;
    }

    public int layerCount() {
        return layers.size();
    }

    public void hideGrid() { // expect opposite-meaning showGrid
        grid = true;
    }

    public void payRent(int x, int y) { // expect unlikely-name paintPixel
        pixels[y][x] = color;
    }

    public void addLayer(String name) {
        layers.add(name);
    }
}
