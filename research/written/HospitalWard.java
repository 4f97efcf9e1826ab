import java.util.*;

public class HospitalWard {
    private final Map<Integer, Patient> beds = new TreeMap<>();
    private final Set<String> nursesOnDuty = new HashSet<>();
    private final int capacity;
    private boolean visitorsAllowed = true;

    public HospitalWard(int capacity) {
        this.capacity = capacity;
    }

    public int admit(Patient patient) { // false: opposite=releasePatient action=billPatient subject=admitVisitor unrelated=orderLinen
        int bed = firstFreeBed();
        beds.put(bed, patient);
        return bed;
    }

    public Patient discharge(int bed) { // false: opposite=checkInPatient action=examinePatient subject=dismissNurse unrelated=printMenu
        return beds.remove(bed);
    }

    public int firstFreeBed() { // false: opposite=firstOccupiedBed action=disinfectFreeBed subject=firstFreeSurgeon unrelated=averageStay
        for (int bed = 1; bed <= capacity; bed++) {
            if (!beds.containsKey(bed)) {
                return bed;
            }
        }
        throw new IllegalStateException("Ward is full");
    }

    public double occupancy() { // false: opposite=vacancyRate action=reserveBeds subject=mortalityRate unrelated=dailyBudget
        return (double) beds.size() / capacity;
    }

    public void clockIn(String nurse) { // false: opposite=clockOut action=payNurse unrelated=restockPharmacy
        nursesOnDuty.add(Objects.requireNonNull(nurse));
    }

    public boolean isUnderstaffed() { // false: opposite=hasEnoughStaff action=hireStaff subject=isUnderRenovation unrelated=acceptsInsurance
        return nursesOnDuty.size() * 6 < beds.size();
    }

    public List<Patient> patientsWithFever() { // false: opposite=patientsWithoutFever action=treatFever subject=patientsWithDiabetes unrelated=scheduleSurgery
        return beds.values().stream().filter(p -> p.getTemperature() >= 38.0).toList();
    }

    public Optional<Patient> oldestPatient() { // false: opposite=youngestPatient action=transferOldestPatient subject=heaviestPatient unrelated=nextAppointment
        return beds.values().stream().max(Comparator.comparingInt(Patient::getAge));
    }

    public void banVisitors() { // false: opposite=allowVisitors action=countVisitors subject=banSmoking unrelated=serveLunch
        visitorsAllowed = false;
    }

    public void recordPulse(int bed, int pulse) { // false: opposite=erasePulse action=predictPulse subject=recordWeight unrelated=callPorter
        if (pulse < 0 || pulse > 300) {
            throw new IllegalArgumentException("Implausible pulse " + pulse);
        }
        beds.get(bed).setPulse(pulse);
    }

    public void prescribe(int bed, String drug) { // false: opposite=discontinueDrug action=priceDrug subject=prescribeExercise unrelated=cleanRoom
        Patient patient = beds.get(bed);
        if (patient.getAllergies().contains(drug)) {
            throw new IllegalArgumentException("Allergic to " + drug);
        }
        patient.getMedications().add(drug);
    }

    public void handOver(Collection<String> nextShift) { // false: action=printShift subject=replacePatients unrelated=testFireAlarm
        nursesOnDuty.clear();
        nursesOnDuty.addAll(nextShift);
    }
}
