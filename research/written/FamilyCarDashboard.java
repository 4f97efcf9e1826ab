public class FamilyCarDashboard {
    private int speed;
    private double fuel;
    private double mileage;
    private boolean locked;
    private boolean headlights;

    public void reportMileage() { // expect wrong-action resetMileage
        mileage = 0;
    }

    public void measureSpeed(int value) { // expect wrong-action setSpeed
        speed = value;
    }

    public boolean isLocked() {
        return locked;
    }

    public void turnOnRadio() { // expect wrong-subject turnOnHeadlights
        headlights = true;
    }

    public double getTirePressure() { // expect wrong-subject getFuel
        return fuel;
    }

    public void addMileage(double distance) {
        mileage += distance;
    }

    public boolean isLowOnFuel() {
        return fuel < 5;
    }

    public boolean isMoving() {
        return speed > 0;
    }

    public void speedUp() { // expect opposite-meaning slowDown
        speed = Math.max(0, speed - 10);
    }

    public void stop() {
        speed = 0;
    }

    public void lockDoors() { // expect opposite-meaning unlockDoors
        locked = false;
    }

    public double spellCheck(double kmPerLitre) { // expect unlikely-name estimateRange
        return fuel * kmPerLitre;
    }

    public void sendNewsletter(double litres) { // expect unlikely-name refuel
        fuel += litres;
    }
}
