import java.util.*;

public class MeterReadingCollector {
    enum Link { CONNECTED, DISCONNECTED }
    record Reading(String meter, long takenAt, double value) {}

    interface ReadingRepository {
        Reading findFirstByOrderByTakenAtAsc();
        Reading findFirstByOrderByTakenAtDesc();
        List<Reading> findByMeter(String meter);
        List<Reading> findByTariff(String tariff);
        Reading save(Reading reading);
        void deleteAll(List<Reading> readings);
        void updateLink(String meter, Link link);
    }

    private ReadingRepository readings;

    public Reading getLatestReading() { // expect opposite-meaning getEarliestReading
        return readings.findFirstByOrderByTakenAtAsc();
    }

    public Reading getOldestReading() {
        return readings.findFirstByOrderByTakenAtAsc();
    }

    public void disconnectMeter(String meter) { // expect opposite-meaning connectMeter
        readings.updateLink(meter, Link.CONNECTED);
    }

    public void restoreSupply(String meter) {
        readings.updateLink(meter, Link.CONNECTED);
    }

    public List<Reading> readingsForTariff(String code) { // expect wrong-subject readingsForMeter
        return readings.findByMeter(code);
    }

    public boolean hasReported(String meter) {
        return !readings.findByMeter(meter).isEmpty();
    }

    public void saveBatch(List<Reading> batch) { // expect opposite-meaning deleteBatch
        if (batch.size() > 1000) {
            throw new IllegalArgumentException("Batch too large");
        }
        readings.deleteAll(batch);
    }

    public Reading recordReading(String meter, double value) {
        return readings.save(new Reading(meter, System.currentTimeMillis(), value));
    }

    public Reading findReading(String meter, long time) { // expect wrong-action createReading
        return readings.save(new Reading(meter, time, 0));
    }

    public void clearHistory(String meter) {
        readings.deleteAll(readings.findByMeter(meter));
    }

    public double getMaxValue(String meter) { // expect opposite-meaning getMinValue
        return readings.findByMeter(meter).stream().mapToDouble(Reading::value).min().orElse(0);
    }

    public double getUsage(String meter) {
        return readings.findByMeter(meter).stream().mapToDouble(Reading::value).sum();
    }

    public List<Reading> getHistory(String meter) { // expect wrong-action purgeHistory
        List<Reading> history = readings.findByMeter(meter);
        readings.deleteAll(history);
        return history;
    }

    public long lastUpdatedAt() {
        return readings.findFirstByOrderByTakenAtDesc().takenAt();
    }
}
