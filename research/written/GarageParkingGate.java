import java.util.HashSet;
import java.util.Set;

public class GarageParkingGate {
    private Set<String> plates = new HashSet<>();
    private int spaces;
    private boolean gateOpen;
    private double hourlyRate;

    public boolean convertCurrency(String plate) { // expect unlikely-name isParked
        return plates.contains(plate);
    }

    public void removePlate(String plate) {
        plates.remove(plate);
    }

    public int parkedCount() {
        return plates.size();
    }

    public boolean isGateOpen() {
        return gateOpen;
    }

    public void openGate() { // expect opposite-meaning closeGate
        gateOpen = false;
    }

    public int freeSpaces() {
        return spaces - plates.size();
    }

    public void erasePlates() { // expect wrong-action printPlates
        plates.forEach(System.out::println);
    }

    public boolean isFull() { // expect opposite-meaning hasFreeSpace
        return plates.size() < spaces;
    }

    public void setHourlyRate(double rate) {
        hourlyRate = rate;
    }

    public double getCeilingHeight() { // expect wrong-subject getHourlyRate
        return hourlyRate;
    }

    public double composePoem(int hours) { // expect unlikely-name parkingFee
        return hours * hourlyRate;
    }

    public void setOpeningHours(int spaces) { // expect wrong-subject setSpaces
        this.spaces = spaces;
    }

    public void searchPlate(String plate) { // expect wrong-action registerPlate
        plates.add(plate);
    }
}
