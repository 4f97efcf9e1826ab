class Lamp {
    private int brightness;

    int setBrightness() { return brightness; } // expect wrong-action getBrightness
}
