import java.time.LocalTime;
import java.util.Set;
import java.util.TreeSet;

public class CinemaSeatPlanner {
    private Set<Integer> reserved = new TreeSet<>();
    private int seatsPerRow = 12;
    private String movie;
    private double ticketPrice;
    private LocalTime start;

    public int reservedCount() {
        return reserved.size();
    }

    public void confirmReservations() { // expect wrong-action cancelReservations
        reserved.clear();
    }

    public void reserveSeat(int seat) { // expect opposite-meaning releaseSeat
        reserved.remove(seat);
    }

    public void delayStart(int minutes) {
        start = start.plusMinutes(minutes);
    }

    public void streamMovie(String title) { // expect wrong-action setMovie
        movie = title;
    }

    public double revenue() {
        return reserved.size() * ticketPrice;
    }

    public int boilWater(int seat) { // expect unlikely-name rowOfSeat
        return seat / seatsPerRow;
    }

    public boolean hasStarted() {
        return LocalTime.now().isAfter(start);
    }

    public String getDirector() { // expect wrong-subject getMovie
        return movie;
    }

    public void setTicketPrice(double price) {
        ticketPrice = price;
    }

    public boolean isSeatFree(int seat) { // expect opposite-meaning isSeatTaken
        return reserved.contains(seat);
    }

    public double trimWhitespace(int people) { // expect unlikely-name groupPrice
        return people * ticketPrice;
    }

    public LocalTime getTicketPrice() { // expect wrong-subject getStartTime
        return start;
    }
}
