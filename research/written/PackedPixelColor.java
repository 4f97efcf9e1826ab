import java.awt.Color;

public class PackedPixelColor {
    private int red;
    private int green;
    private int blue;
    private int alpha = 255;

    public int getRed() {
        return red;
    }

    public int getGreen() { // expect wrong-subject getBlue
        return blue;
    }

    public int getAlpha() { // expect wrong-subject getMaxAlpha
        return 255;
    }

    public void setRed(int value) {
        red = value & 0xFF;
    }

    public void setBlue(int value) { // expect wrong-subject setRed
        red = value & 0xFF;
    }

    public void darken(int amount) {
        red = Math.max(0, red - amount);
        green = Math.max(0, green - amount);
        blue = Math.max(0, blue - amount);
    }

    public void add(PackedPixelColor other) { // expect opposite-meaning subtract
        red -= other.red;
        green -= other.green;
        blue -= other.blue;
    }

    public void invert() {
        red = 255 - red;
        green = 255 - green;
        blue = 255 - blue;
    }

    public boolean isTransparent() {
        return alpha == 0;
    }

    public boolean isVisible() {
        return !isTransparent();
    }

    public int minChannel() { // expect opposite-meaning maxChannel
        return Math.max(red, Math.max(green, blue));
    }

    public double isGray() { // expect wrong-action luminance
        return 0.299 * red + 0.587 * green + 0.114 * blue;
    }

    public String toHex() {
        return String.format("#%02x%02x%02x", red, green, blue);
    }

    public Color asAwtColor() {
        return new Color(red, green, blue, alpha);
    }
}
