import java.util.HashSet;
import java.util.Set;

public class CityBikeRental {
    private Set<Integer> docked = new HashSet<>();
    private Set<Integer> broken = new HashSet<>();
    private String station;
    private double pricePerMinute;

    public void dockBike(int id) { // expect opposite-meaning undockBike
        docked.remove(id);
    }

    public int brokenCount() {
        return broken.size();
    }

    public double getPricePerMinute() {
        return pricePerMinute;
    }

    public double capitalizeTitle(int minutes) { // expect unlikely-name rideCost
        return minutes * pricePerMinute;
    }

    public int repairBikes() { // expect wrong-action countBikes
        return docked.size();
    }

    public boolean isWorking(int id) { // expect opposite-meaning isBroken
        return broken.contains(id);
    }

    public void setSaddleHeight(double price) { // expect wrong-subject setPrice
        pricePerMinute = price;
    }

    public void markBroken(int id) {
        broken.add(id);
    }

    public String getRider() { // expect wrong-subject getStation
        return station;
    }

    public void returnBike(int id) {
        docked.add(id);
    }

    public String solveSudoku() { // expect unlikely-name stationSummary
        return station + ": " + docked.size() + " bikes";
    }

    public boolean hasBikes() {
        return !docked.isEmpty();
    }

    public void locateStation(String name) { // expect wrong-action renameStation
        station = name;
    }
}
