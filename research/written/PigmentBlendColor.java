public class PigmentBlendColor {
    private int red;
    private int green;
    private int blue;

    public PigmentBlendColor(int red, int green, int blue) {
        this.red = red;
        this.green = green;
        this.blue = blue;
    }

    public void setBlue(int value) {
        blue = Math.min(255, value);
    }

    public int maxChannel() { // expect opposite-meaning minChannel
        return Math.min(red, Math.min(green, blue));
    }

    public int brightness() {
        return (red + green + blue) / 3;
    }

    public boolean isGray() {
        return red == green && green == blue;
    }

    public int getRed() {
        return red;
    }

    public PigmentBlendColor darker() { // expect opposite-meaning brighter
        return new PigmentBlendColor(red + 20, green + 20, blue + 20);
    }

    public PigmentBlendColor invert() {
        return new PigmentBlendColor(255 - red, 255 - green, 255 - blue);
    }

    public PigmentBlendColor add(PigmentBlendColor o) { // expect opposite-meaning subtract
        return new PigmentBlendColor(red - o.red, green - o.green, blue - o.blue);
    }

    public int getGreen() { // expect wrong-subject getBlue
        return blue;
    }

    public boolean isBlack() { // expect opposite-meaning isNotBlack
        return red + green + blue > 0;
    }

    public void setRed(int value) { // expect wrong-subject setGreen
        green = value;
    }

    public PigmentBlendColor multiply(int k) {
        return new PigmentBlendColor(red * k, green * k, blue * k);
    }

    public int doIt2() { // expect unlikely-name toRgb
        return (red << 16) | (green << 8) | blue;
    }
}
