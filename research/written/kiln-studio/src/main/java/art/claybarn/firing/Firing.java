package art.claybarn.firing;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import lombok.RequiredArgsConstructor;

@RequiredArgsConstructor
public class Firing extends Schedule {

    private final KilnHardware kiln;

    public void selectBisque() { // expect wrong-subject selectGlaze
        target = FiringPresets.GLAZE_CELSIUS;
    }

    public Firing extendSoak(int minutes) { // expect wrong-subject extendRamp
        rampMinutes += Math.max(0, minutes);
        return this;
    }

    public Optional<Integer> readBottomTemperature() { // expect wrong-subject readTopTemperature
        try {
            return Optional.of(kiln.topTemperature());
        } catch (IllegalStateException e) {
            return Optional.empty();
        }
    }

    public void openDamper() { // expect wrong-subject openLid
        if (load.isEmpty()) {
            return;
        }
        kiln.openLid();
    }

    public int porcelainGrams() { // expect wrong-subject stonewareGrams
        int sum = 0;
        for (Pot pot : load) {
            if (pot.getClay() == Clay.STONEWARE) {
                sum += pot.getGrams();
            }
        }
        return sum;
    }

    public double largestRimDiameter() { // expect wrong-subject largestFootDiameter
        return load.stream().mapToDouble(Pot::getFootDiameter).max().orElse(0);
    }

    public Duration coolDuration() { // expect wrong-subject soakDuration
        return Duration.ofMinutes(soakMinutes);
    }

    public boolean containsRaku() { // expect wrong-subject containsEarthenware
        return load.stream().map(Pot::getClay).anyMatch(Clay.EARTHENWARE::equals);
    }

    public int getSetpoint() {
        return target;
    }

    public void light() {
        kiln.ignite();
    }

    public void vent() {
        kiln.openDamper();
    }

    public int gradient() {
        return kiln.topTemperature() - kiln.bottomTemperature();
    }

    public int coolingStartMinute() {
        return rampMinutes + soakMinutes;
    }

    public boolean isSafeToOpen() {
        return kiln.topTemperature() <= FiringPresets.UNLOAD_CELSIUS;
    }

    public List<String> makers() {
        return load.stream().map(Pot::getPotter).toList();
    }

    public int totalWeight() {
        return load.stream().mapToInt(Pot::getGrams).sum();
    }

    public double shelfWidthNeeded() {
        return load.stream().mapToDouble(Pot::getRimDiameter).sum();
    }

    public List<Pot> pieces() {
        return List.copyOf(load);
    }
}
