import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

public class TheaterSeatRegistry {
    private Set<Integer> taken = new HashSet<>();
    private boolean salesOpen;
    private int price;
    private int rows;

    public boolean hasBookings() {
        return taken.size() > 0;
    }

    public int highestSeat() { // expect opposite-meaning lowestSeat
        return Collections.min(taken);
    }

    public void reducePrice(int n) { // expect opposite-meaning raisePrice
        price += n;
    }

    public int getRows() { // expect wrong-subject getPrice
        return price;
    }

    public List<Integer> evenSeats() { // expect opposite-meaning oddSeats
        return taken.stream().filter(s -> s % 2 == 1).toList();
    }

    public void closeSales() { // expect opposite-meaning openSales
        salesOpen = true;
    }

    public int getPrice() {
        return price;
    }

    public boolean isClosed() {
        return !salesOpen;
    }

    public void doThing(int seat) { // expect unlikely-name reserve
        taken.add(seat);
    }

    public boolean isFree(int seat) { // expect opposite-meaning isTaken
        return taken.contains(seat);
    }

    public void openSales() {
        salesOpen = true;
    }

    public void release(int seat) {
        taken.remove(seat);
    }

    public boolean allFree() {
        return taken.isEmpty();
    }
}
