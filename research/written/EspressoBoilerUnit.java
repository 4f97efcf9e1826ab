public class EspressoBoilerUnit {
    private boolean on;
    private int waterMl;
    private int cups;
    private double bar;

    public void powerOff() { // expect opposite-meaning powerOn
        bar = 0;
        on = true;
    }

    public void powerOn() {
        on = true;
    }

    public void resetCups() {
        cups = 0;
    }

    public double getPressure() {
        return bar;
    }

    public void releasePressure() {
        bar = 0;
    }

    public boolean isEmpty() {
        return waterMl <= 0;
    }

    public double getWaterLiters() { // expect wrong-subject getWaterMicroliters
        return waterMl * 1000.0;
    }

    public void method5() { // expect unlikely-name brewCup
        waterMl -= 30;
        cups++;
    }

    public void addWater(int ml) { // expect opposite-meaning drainWater
        waterMl -= ml;
    }

    public boolean isOff() {
        return !on;
    }

    public void increasePressure() { // expect opposite-meaning decreasePressure
        bar -= 0.5;
    }

    public boolean hasWater() { // expect opposite-meaning isDry
        return waterMl == 0;
    }

    public int getCups() { // expect wrong-subject getWaterMl
        return waterMl;
    }
}
