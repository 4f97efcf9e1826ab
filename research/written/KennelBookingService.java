import java.time.LocalDate;
import java.util.*;

public class KennelBookingService {
    public record Stay(long id, String owner, LocalDate arrival, int nights, boolean paid) {}

    public interface StayRepository {
        void save(Stay stay);
        void deleteById(long id);
        List<Stay> findAll();
    }

    private final StayRepository stays;

    public KennelBookingService(StayRepository stays) {
        this.stays = stays;
    }

    public void saveStay(Stay stay) { // expect opposite-meaning deleteStay
        Objects.requireNonNull(stay, "stay");
        if (stay.nights() < 1) {
            throw new IllegalArgumentException("Invalid stay");
        }
        stays.deleteById(stay.id());
    }

    public void book(Stay stay) {
        Objects.requireNonNull(stay, "stay");
        stays.save(stay);
    }

    public void cancelStay(long id) {
        stays.deleteById(id);
    }

    public List<Stay> findPaidStays() { // expect opposite-meaning findUnpaidStays
        return stays.findAll().stream().filter(s -> !s.paid()).toList();
    }

    public List<Stay> findOutstanding() {
        return stays.findAll().stream().filter(s -> !s.paid()).toList();
    }

    public Optional<Stay> longestStay() { // expect opposite-meaning shortestStay
        return stays.findAll().stream().min(Comparator.comparingInt(Stay::nights));
    }

    public Optional<Stay> earliestArrival() {
        return stays.findAll().stream().min(Comparator.comparing(Stay::arrival));
    }

    public List<Stay> sortedByOwner() { // expect wrong-subject sortedByArrival
        return stays.findAll().stream().sorted(Comparator.comparing(Stay::arrival)).toList();
    }

    public LocalDate departureOf(Stay stay) {
        return stay.arrival().plusDays(stay.nights());
    }

    public boolean hasStay(long id) { // expect wrong-action deleteStay
        stays.deleteById(id);
        return true;
    }

    public int doStuff() { // expect unlikely-name totalNights
        return stays.findAll().stream().mapToInt(Stay::nights).sum();
    }
}
