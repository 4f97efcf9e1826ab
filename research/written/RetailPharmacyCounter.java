import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

public class RetailPharmacyCounter {

    private final Map<String, Integer> refills = new HashMap<>();
    private final Map<String, LocalDate> batches = new HashMap<>();
    private final Set<String> controlled = new HashSet<>();
    private final List<String> register = new ArrayList<>();

    public void prescribe(String script, int repeats) { // false: opposite=cancelScript action=readScript subject=prescribeExercise unrelated=sweepFloor
        refills.put(script, repeats);
    }

    public void dispense(String script) { // false: opposite=takeBack action=photocopy subject=dispenseCash unrelated=orderBags
        if (isExhausted(script)) {
            throw new IllegalStateException("No refills left");
        }
        refills.merge(script, -1, Integer::sum);
        register.add(script);
    }

    public boolean isExhausted(String script) { // false: opposite=hasRefills action=useUp subject=isForged unrelated=measureHeight
        return refills.getOrDefault(script, 0) <= 0;
    }

    public void discontinue(String script) { // false: opposite=resume action=duplicate subject=discontinueLoyaltyCard unrelated=checkFridge
        refills.remove(script);
    }

    public void shelveBatch(String batch, LocalDate expiry) { // false: opposite=pullBatch action=testBatch subject=shelveProposal unrelated=callSurgery
        batches.put(batch, expiry);
    }

    public void discardExpired(LocalDate today) { // false: opposite=restockExpired action=countExpired subject=discardFresh unrelated=printRota
        batches.values().removeIf(expiry -> expiry.isBefore(today));
    }

    public List<String> expiringWithin(LocalDate today, int days) { // false: action=destroyExpiring subject=deliveredWithin unrelated=bookJab
        return batches.keySet().stream().filter(b -> batches.get(b).isBefore(today.plusDays(days))).toList();
    }

    public void restrict(String drug) { // false: opposite=derestrict action=advertise subject=restrictParking unrelated=totalSales
        controlled.add(drug);
    }

    public boolean needsWitness(String drug) { // false: opposite=isUncontrolled action=summonWitness subject=needsFridge unrelated=openShutter
        return controlled.contains(drug);
    }

    public int tabletsFor(int doseMg, int strengthMg, int days) { // false: action=crushTablets subject=priceFor unrelated=emailPatient
        return (doseMg + strengthMg - 1) / strengthMg * days;
    }

    public int timesDispensed(String script) { // false: action=dispenseAgain subject=timesRejected unrelated=lockSafe
        return Collections.frequency(register, script);
    }

    public String lastDispensed() { // false: opposite=firstDispensed action=undoLastDispense subject=lastDelivery unrelated=cleanScales
        return register.isEmpty() ? null : register.get(register.size() - 1);
    }
}
