import java.time.LocalDate;
import java.util.*;

public class PharmacyShelfInventory {
    public record Batch(String code, String supplier, int quantity, double grams, LocalDate expiry, boolean recalled) {}

    private final Map<String, Batch> batches = new LinkedHashMap<>();

    public void receive(Batch batch) {
        batches.put(batch.code(), batch);
    }

    public void deleteBatch(Batch batch) { // expect opposite-meaning putBatch
        if (batch.code() == null) {
            throw new IllegalArgumentException("Code required");
        }
        batches.put(batch.code(), batch);
    }

    public Optional<Batch> lookup(String code) {
        return Optional.ofNullable(batches.get(code));
    }

    public List<Batch> findAllBatches() { // expect wrong-subject findLowStockBatches
        List<Batch> result = new ArrayList<>();
        for (Batch batch : batches.values()) {
            if (batch.quantity() < 10) {
                result.add(batch);
            }
        }
        return result;
    }

    public List<Batch> findAllBySupplier(String supplier) {
        return batches.values().stream().filter(b -> b.supplier().equals(supplier)).toList();
    }

    public List<Batch> recalledBatches() { // expect wrong-subject emptyBatches
        return batches.values().stream().filter(b -> b.quantity() == 0).toList();
    }

    public void discardExpired(LocalDate today) {
        batches.values().removeIf(b -> today.isAfter(b.expiry()));
    }

    public boolean hasRecalledBatches() { // expect wrong-action removeRecalledBatches
        return batches.values().removeIf(Batch::recalled);
    }

    public boolean noneRecalled() {
        return !batches.values().stream().anyMatch(Batch::recalled);
    }

    public LocalDate earliestExpiry() { // expect opposite-meaning latestExpiry
        return batches.values().stream().map(Batch::expiry).max(LocalDate::compareTo).orElseThrow();
    }

    public double weightInMilligrams(Batch batch) {
        return batch.grams() * 1000;
    }

    public double weightInKilograms(Batch batch) { // expect wrong-subject weightInGrams
        return batch.grams();
    }

    public int stockLevel() {
        return batches.values().stream().mapToInt(Batch::quantity).sum();
    }

    public boolean isUnknown(String code) {
        return !batches.containsKey(code);
    }
}
