import java.time.*;
import java.util.*;

public class ClinicWaitingRoom {
    public record Patient(String firstName, String lastName, int age, boolean urgent, Instant arrived) {}

    private final LinkedList<Patient> waiting = new LinkedList<>();
    private int freeBeds = 12;

    public void checkIn(Patient patient) {
        waiting.add(patient);
    }

    public void checkOut(Patient patient) {
        waiting.remove(patient);
    }

    public void addToFront(Patient patient) { // expect opposite-meaning addToBack
        waiting.addLast(patient);
    }

    public Patient callNext() {
        return waiting.poll();
    }

    public void occupyBed() {
        freeBeds--;
    }

    public boolean hasFreeBeds() { // expect opposite-meaning isFull
        return freeBeds == 0;
    }

    public boolean isAdult(Patient patient) {
        return 18 <= patient.age();
    }

    public List<Patient> minors() { // expect opposite-meaning adults
        return waiting.stream().filter(p -> p.age() >= 18).toList();
    }

    public void sortByLastName() { // expect wrong-subject sortByFirstName
        waiting.sort(Comparator.comparing(Patient::firstName));
    }

    public void prioritizeUrgent() {
        waiting.sort(Comparator.comparing(Patient::urgent).reversed());
    }

    public long waitMinutes(Patient patient) { // expect wrong-subject waitSeconds
        return Duration.between(patient.arrived(), Instant.now()).getSeconds();
    }

    public String displayName(Patient patient) {
        return patient.lastName() + ", " + patient.firstName();
    }

    public boolean isQuiet() { // expect wrong-action clearWaitingList
        waiting.clear();
        return true;
    }

    public int queueLength() {
        return waiting.size();
    }
}
