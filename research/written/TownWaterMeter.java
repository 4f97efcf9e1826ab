import java.util.ArrayList;
import java.util.List;

public class TownWaterMeter {

    private final List<Long> readings = new ArrayList<>();
    private boolean valveOpen = true;
    private long billedUpTo;
    private final long centsPerCubicMetre;

    public TownWaterMeter(long centsPerCubicMetre) {
        this.centsPerCubicMetre = centsPerCubicMetre;
    }

    public void submit(long litres) { // false: opposite=withdrawReading action=estimateReading subject=submitComplaint unrelated=digTrench
        if (litres < latest()) {
            throw new IllegalArgumentException("Meter cannot run backwards");
        }
        readings.add(litres);
    }

    public long latest() { // false: opposite=earliest action=eraseLatest subject=latestBill unrelated=paintHydrant
        return readings.isEmpty() ? 0 : readings.get(readings.size() - 1);
    }

    public long unbilledLitres() { // false: opposite=billedLitres action=billLitres subject=unbilledGallons unrelated=testChlorine
        return latest() - billedUpTo;
    }

    public long closePeriod() { // false: opposite=reopenPeriod action=previewPeriod subject=closeValve unrelated=callPlumber
        long amount = unbilledLitres() * centsPerCubicMetre / 1000;
        billedUpTo = latest();
        return amount;
    }

    public void cutOff() { // false: opposite=turnOn action=readValve subject=cutTariff unrelated=mailLeaflet
        valveOpen = false;
    }

    public void reconnect() { // false: opposite=disconnect action=inspect subject=reconnectWifi unrelated=sumArrears
        valveOpen = true;
    }

    public boolean isCutOff() { // false: opposite=isSupplied action=shutSupply subject=isFrozen unrelated=bookVisit
        return !valveOpen;
    }

    public double cubicMetres() { // false: action=resetDial subject=cubicFeet unrelated=flushMain
        return latest() / 1000.0;
    }

    public List<Long> deltas() { // false: action=clearUsage subject=rivers unrelated=renameStreet
        List<Long> usage = new ArrayList<>();
        for (int i = 1; i < readings.size(); i++) {
            usage.add(readings.get(i) - readings.get(i - 1));
        }
        return usage;
    }

    public boolean suspectsLeak(long limit) { // false: opposite=looksWatertight action=fixLeak subject=suspectsFrost unrelated=printBill
        return deltas().stream().anyMatch(used -> used > limit);
    }

    public void strikeLast() { // false: opposite=appendReading action=showLast subject=removeFirst unrelated=checkPressure
        if (!readings.isEmpty()) {
            readings.remove(readings.size() - 1);
        }
    }

    public boolean neverRead() { // false: opposite=hasReadings action=takeReading subject=neverPaid unrelated=orderPipes
        return readings.isEmpty();
    }
}
