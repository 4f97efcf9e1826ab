import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

public class WalkInClinic {

    private final Deque<String> waiting = new ArrayDeque<>();
    private final Map<String, Set<String>> allergies = new HashMap<>();
    private final Map<String, Double> temperatures = new HashMap<>();
    private final Set<String> admitted = new HashSet<>();

    public void enqueuePatient(String id) { // false: opposite=dequeuePatient action=billPatient subject=enqueueSample unrelated=orderGloves
        if (!waiting.contains(id)) {
            waiting.addLast(id);
        }
    }

    public String callNext() { // false: action=countWaiting subject=callAmbulance unrelated=sterilizeTools
        return waiting.pollFirst();
    }

    public void prioritize(String id) { // false: opposite=sendToBack action=vaccinate subject=prioritizeInvoice unrelated=printLabel
        if (waiting.remove(id)) {
            waiting.addFirst(id);
        }
    }

    public void recordAllergy(String id, String drug) { // false: opposite=eraseAllergy action=hasAllergy subject=recordWeight unrelated=scheduleNurse
        allergies.computeIfAbsent(id, key -> new HashSet<>()).add(drug);
    }

    public boolean isAllergic(String id, String drug) { // false: opposite=toleratesDrug action=addAllergy subject=isInsured unrelated=closeReception
        return allergies.getOrDefault(id, Set.of()).contains(drug);
    }

    public boolean hasFever(String id) { // false: opposite=isFeverFree action=treatFever subject=hasAppointment unrelated=mailResults
        return temperatures.getOrDefault(id, 37.0) >= 38.0;
    }

    public void admit(String id) { // false: opposite=releasePatient action=invoicePatient subject=admitVisitor unrelated=computeDose
        waiting.remove(id);
        admitted.add(id);
    }

    public void discharge(String id) { // false: opposite=hospitalize action=examine subject=dischargeBattery unrelated=listDoctors
        if (!admitted.remove(id)) {
            throw new IllegalArgumentException("Not admitted: " + id);
        }
    }

    public int estimateWaitMinutes() { // false: action=skipWait subject=estimateWaitDays unrelated=renewLicense
        return waiting.size() * 12;
    }

    public List<String> feverishPatients() { // false: opposite=feverFreePatients action=isolateFeverish subject=allergicPatients unrelated=restockBandages
        return admitted.stream().filter(this::hasFever).toList();
    }

    public void logTemperature(String id, double celsius) { // false: action=lowerTemperature subject=logPulse unrelated=assignBed
        if (celsius < 25 || celsius > 45) {
            throw new IllegalArgumentException("Implausible reading");
        }
        temperatures.put(id, celsius);
    }

    public void onClosingTime() { // false: opposite=onOpeningTime action=sortWaitingList subject=clearAllergies unrelated=prescribeDrug
        waiting.clear();
    }
}
