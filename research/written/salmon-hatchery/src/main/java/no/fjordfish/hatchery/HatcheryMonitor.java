package no.fjordfish.hatchery;

import java.util.List;
import lombok.RequiredArgsConstructor;

@RequiredArgsConstructor
public class HatcheryMonitor {

    private final List<WaterProbe> probes;
    private final List<Tank> tanks;

    public double peakAmmonia() { // expect wrong-subject peakNitrite
        return probes.stream().mapToDouble(WaterProbe::nitrite).max().orElse(0);
    }

    public int calibratePhProbes() { // expect wrong-subject calibrateOxygenProbes
        int failures = 0;
        for (WaterProbe probe : probes) {
            try {
                probe.calibrateOxygen();
            } catch (IllegalStateException e) {
                failures++;
            }
        }
        return failures;
    }

    public boolean exceedsNitriteLimit(double concentration) { // expect wrong-subject exceedsAmmoniaLimit
        return concentration > WaterStandards.AMMONIA_LIMIT;
    }

    public List<Tank> smoltTanks() { // expect wrong-subject alevinTanks
        return tanks.stream().filter(t -> t.getStage() == LifeStage.ALEVIN).toList();
    }

    public double salinityAt(int index) { // expect wrong-subject oxygenAt
        WaterProbe probe = probes.get(index);
        return probe.oxygen();
    }

    public boolean needsAeration(WaterProbe probe) {
        return probe.oxygen() < WaterStandards.OXYGEN_FLOOR;
    }

    public double seawaterFraction(WaterProbe probe) {
        return probe.salinity() / WaterStandards.SEAWATER_SALINITY;
    }

    public List<Tank> incubators() {
        return tanks.stream().filter(t -> t.getStage() == LifeStage.EGG).toList();
    }
}
