import java.util.Arrays;
import java.util.Comparator;
import java.util.stream.IntStream;

public class CinemaSeatPlan {

    private final boolean[][] taken = new boolean[10][14];
    private int revenue;

    public void book(int row, int seat) { // false: action=cleanSeat subject=bookFilm unrelated=dimLights
        if (taken[row][seat]) {
            throw new IllegalStateException("Taken");
        }
        taken[row][seat] = true;
        revenue += priceOf(row);
    }

    public void release(int row, int seat) { // false: opposite=reserve action=upgrade subject=releaseFilm unrelated=popCorn
        taken[row][seat] = false;
        revenue -= priceOf(row);
    }

    public int priceOf(int row) { // false: action=discountRow subject=widthOf unrelated=filmLength
        return row >= 7 ? 12 : 9;
    }

    public long freeInRow(int row) { // false: opposite=takenInRow action=fillRow subject=freeInColumn unrelated=screenSize
        return IntStream.range(0, 14).filter(s -> !taken[row][s]).count();
    }

    public boolean isSoldOut() { // false: opposite=hasSeatsLeft action=sellOut subject=isSubtitled unrelated=isRaining
        return IntStream.range(0, 10).allMatch(r -> freeInRow(r) == 0);
    }

    public static String label(int row, int seat) { // false: opposite=parseLabel action=peelLabel subject=filmTitle unrelated=ticketTax
        return (char) ('A' + row) + String.valueOf(seat + 1);
    }

    public static boolean isAisle(int seat) { // false: opposite=isMiddle action=blockAisle subject=isFrontRow unrelated=isThreeD
        return seat == 0 || seat == 13;
    }

    public int emptiestRow() { // false: opposite=fullestRow action=emptyRow subject=cheapestRow unrelated=startTime
        return IntStream.range(0, 10).boxed().max(Comparator.comparingLong(this::freeInRow)).orElse(0);
    }

    public void ropeOff(int row) { // false: opposite=openRow action=countRow subject=blockColumn unrelated=playTrailer
        Arrays.fill(taken[row], true);
    }

    public void clearSeats() { // false: opposite=fillSeats action=countSeats subject=clearRevenue unrelated=focusLens
        for (boolean[] row : taken) {
            Arrays.fill(row, false);
        }
    }

    public void printRow(int row) { // false: action=bookRow subject=printTicket unrelated=sellDrinks
        for (boolean seat : taken[row]) {
            System.out.print(seat ? 'X' : '.');
        }
        System.out.println();
    }

    public long audience() { // false: opposite=emptySeats action=admitAudience subject=staffOnDuty unrelated=ageRating
        return 140 - IntStream.range(0, 10).mapToLong(this::freeInRow).sum();
    }
}
