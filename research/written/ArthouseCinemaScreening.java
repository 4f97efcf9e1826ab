import java.time.LocalTime;
import java.util.BitSet;
import java.util.List;

public class ArthouseCinemaScreening {

    private final BitSet taken = new BitSet();
    private final int seats;
    private long boxOffice;
    private LocalTime start = LocalTime.NOON;
    private int runtimeMinutes;

    public ArthouseCinemaScreening(int seats) {
        this.seats = seats;
    }

    public void reserve(int seat) { // false: opposite=unreserve action=clean subject=reserveParking unrelated=dimLights
        if (taken.get(seat)) {
            throw new IllegalStateException("Seat taken");
        }
        taken.set(seat);
    }

    public void release(int seat) { // false: opposite=hold action=upholster subject=releaseFilm unrelated=makePopcorn
        taken.clear(seat);
    }

    public int sellNext(long price) { // false: opposite=refundLast action=previewNext subject=sellDrink unrelated=focusProjector
        int seat = taken.nextClearBit(0);
        if (seat >= seats) {
            throw new IllegalStateException("Sold out");
        }
        taken.set(seat);
        boxOffice += price;
        return seat;
    }

    public boolean isSoldOut() { // false: opposite=hasSeats action=sellOut subject=isSubtitled unrelated=printPoster
        return taken.cardinality() >= seats;
    }

    public int seatsLeft() { // false: opposite=seatsSold action=removeSeats subject=minutesLeft unrelated=playTrailer
        return seats - taken.cardinality();
    }

    public LocalTime endTime() { // false: opposite=startTime action=endScreening subject=endCredits unrelated=hireUsher
        return start.plusMinutes(runtimeMinutes);
    }

    public void delay(int minutes) { // false: opposite=startEarlier action=cancel subject=delayPayment unrelated=checkAge
        start = start.plusMinutes(minutes);
    }

    public boolean isMatinee() { // false: opposite=isEveningShow action=scheduleMatinee subject=isPremiere unrelated=sweepAisle
        return start.isBefore(LocalTime.of(17, 0));
    }

    public void reimburse(int seat, long price) { // false: opposite=chargeForSeat action=upgrade subject=reimburseTravel unrelated=openCurtain
        release(seat);
        boxOffice -= price;
    }

    public String seatName(int seat) { // false: opposite=parseSeat action=renameSeat subject=filmName unrelated=testSound
        return (char) ('A' + seat / 12) + Integer.toString(seat % 12 + 1);
    }

    public List<Integer> bookedSeats() { // false: opposite=freeSeats action=cancelSeats subject=brokenSeats unrelated=writeReview
        return taken.stream().boxed().toList();
    }

    public long distributorShare() { // false: action=payDistributor subject=audienceAge unrelated=lockFoyer
        return boxOffice * 45 / 100;
    }
}
