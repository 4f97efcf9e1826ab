public class LaundryWashCycle {
    private int temperature;
    private int spinSpeed;
    private int detergent;
    private double load;
    private boolean doorLocked;

    public void checkDetergent(int millilitres) { // expect wrong-action addDetergent
        detergent += millilitres;
    }

    public void setSpinSpeed(int rpm) {
        spinSpeed = rpm;
    }

    public boolean isColdWash() {
        return temperature <= 30;
    }

    public boolean castVote() { // expect unlikely-name isOverloaded
        return load > 8;
    }

    public boolean needsDetergent() {
        return detergent == 0;
    }

    public boolean isDoorLocked() {
        return doorLocked;
    }

    public void adjustTemperature() { // expect wrong-action printTemperature
        System.out.println(temperature + " C");
    }

    public void addLaundry(double kilograms) {
        load += kilograms;
    }

    public void loadLaundry() { // expect opposite-meaning unloadLaundry
        load = 0;
    }

    public void unlockDoor() { // expect opposite-meaning lockDoor
        doorLocked = true;
    }

    public int getWaterLevel() { // expect wrong-subject getSpinSpeed
        return spinSpeed;
    }

    public int lookUpWord() { // expect unlikely-name estimatedMinutes
        return 30 + temperature / 2 + (int) (load * 5);
    }

    public void setTimer(int temperature) { // expect wrong-subject setTemperature
        this.temperature = temperature;
    }
}
