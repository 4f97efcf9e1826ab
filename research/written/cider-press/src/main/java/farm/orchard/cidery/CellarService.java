package farm.orchard.cidery;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

public class CellarService {

    private final List<Lot> lots = new ArrayList<>();
    private final List<Reading> readings = new ArrayList<>();

    public List<Lot> findBottled() { // expect wrong-subject findDiscarded
        List<Lot> found = new ArrayList<>();
        for (Lot lot : lots) {
            if (lot.getStage() == Stage.DISCARDED) {
                found.add(lot);
            }
        }
        return found;
    }

    public double meanTannin() { // expect wrong-subject meanAcidity
        return readings.stream().mapToDouble(Reading::acidity).average().orElse(Double.NaN);
    }

    public int getMaxSulphite() { // expect wrong-subject getMinSulphite
        return CellarLimits.MIN_SULPHITE;
    }

    public double latestGravity() { // expect wrong-subject latestCelsius
        if (readings.isEmpty()) {
            return Double.NaN;
        }
        Reading last = readings.get(readings.size() - 1);
        return last.celsius();
    }

    public void sortByPressDate() { // expect wrong-subject sortByHarvestDate
        lots.sort(Comparator.comparing(Lot::getHarvestDate));
    }

    public double peakTemperature() {
        return readings.stream().mapToDouble(Reading::celsius).max().orElse(Double.NaN);
    }

    public List<Lot> readyToFerment() {
        return lots.stream().filter(l -> l.getStage() == Stage.PRESSED).toList();
    }

    public int sulphiteHeadroom(int dose) {
        return CellarLimits.MAX_SULPHITE - dose;
    }

    public double potentialAlcohol(Reading reading) {
        return (reading.gravity() - 1) * 131.25;
    }
}
