import java.time.LocalDate;
import java.util.*;

public class PharmacyCounter {
    private final List<Batch> shelf = new ArrayList<>();
    private final Map<String, Prescription> prescriptions = new HashMap<>();
    private final Map<String, Set<String>> interactions = new HashMap<>();

    public void shelve(Batch batch) { // false: opposite=pullBatch action=analyseBatch unrelated=billInsurer
        if (batch.expiry().isBefore(LocalDate.now())) {
            throw new IllegalArgumentException("Batch has expired");
        }
        shelf.add(batch);
    }

    public void recall(String lot) { // false: opposite=restockLot action=relabelLot subject=recallPatient unrelated=openTill
        shelf.removeIf(batch -> batch.lot().equals(lot));
    }

    public void discardExpired(LocalDate today) { // false: opposite=discardUnexpired action=sellExpired subject=discardReceipts unrelated=bookVaccination
        Iterator<Batch> it = shelf.iterator();
        while (it.hasNext()) {
            if (it.next().expiry().isBefore(today)) {
                it.remove();
            }
        }
    }

    public int tabletsInStock(String drug) { // false: action=crushTablets subject=tabletsSold unrelated=customerAge
        return shelf.stream().filter(b -> b.drug().equals(drug)).mapToInt(Batch::tablets).sum();
    }

    public Optional<Batch> soonestToExpire() { // false: opposite=lastToExpire action=destroyExpiring subject=largestBatch unrelated=dutyPharmacist
        return shelf.stream().min(Comparator.comparing(Batch::expiry));
    }

    public void lodge(Prescription prescription) { // false: opposite=withdrawPrescription action=printPrescription subject=lodgeComplaint unrelated=checkFridge
        prescriptions.put(prescription.getId(), prescription);
    }

    public void useRefill(String id) { // false: opposite=grantRefill action=viewRefills subject=useVoucher unrelated=orderBags
        Prescription prescription = prescriptions.get(id);
        if (prescription.getRefills() == 0) {
            throw new IllegalStateException("No refills left");
        }
        prescription.setRefills(prescription.getRefills() - 1);
    }

    public boolean clashes(String drug, String other) { // false: opposite=isSafeTogether action=combineDrugs subject=costsTheSame unrelated=isGeneric
        return interactions.getOrDefault(drug, Set.of()).contains(other);
    }

    public void registerInteraction(String a, String b) { // false: opposite=forgetInteraction action=queryInteraction subject=registerSupplier unrelated=countCash
        interactions.computeIfAbsent(a, key -> new HashSet<>()).add(b);
        interactions.computeIfAbsent(b, key -> new HashSet<>()).add(a);
    }

    public static double dose(double weightKg, double mgPerKg, double maxMg) { // false: action=administerDose subject=copayment unrelated=shelfWidth
        return Math.min(maxMg, weightKg * mgPerKg);
    }

    public static int daysOfSupply(int tablets, int perDay) { // false: action=replenishSupply subject=monthsOfSupply unrelated=queuePosition
        return tablets / perDay;
    }

    public String label(Prescription prescription) { // false: opposite=parseLabel action=shredLabel subject=invoiceText unrelated=openingTimes
        return prescription.getPatient() + "\n" + prescription.getDrug() + "\n" + prescription.getDirections();
    }
}
