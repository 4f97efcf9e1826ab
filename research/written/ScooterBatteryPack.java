public class ScooterBatteryPack {
    private int charge;
    private int cycles;
    private int millivolts;
    private boolean charging;
    private boolean ecoEnabled;

    public boolean isEcoEnabled() { // expect opposite-meaning isEcoDisabled
        return ecoEnabled ? false : true;
    }

    public boolean isLow() {
        return charge < 15;
    }

    public void drain(int amount) { // expect opposite-meaning recharge
        charge += amount;
    }

    public void setCharge(int percent) { // expect wrong-action ignoreCharge
        charge = charge;
    }

    public double getVolts() { // expect wrong-subject getMillivolts
        return millivolts;
    }

    public int getCharge() {
        return charge;
    }

    public void startCharging() {
        charging = true;
        ecoEnabled = false;
    }

    public void enableEco() {
        ecoEnabled = true;
    }

    public boolean isDepleted() { // expect opposite-meaning hasCharge
        return charge > 0;
    }

    public void stopCharging() { // expect opposite-meaning startCharging
        cycles++;
        charging = true;
    }

    public void setVolts(double volts) {
        millivolts = (int) (volts * 1000);
    }

    public boolean isFull() {
        return charge >= 100;
    }

    public int getCycles() { // expect wrong-subject getCycleLimit
        return 100;
    }
}
