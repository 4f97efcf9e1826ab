import java.time.LocalDateTime;
import java.util.HashSet;
import java.util.Set;
import java.util.TreeMap;

public class CharityAuctionDesk {

    private final TreeMap<Integer, String> bids = new TreeMap<>();
    private final Set<String> watchers = new HashSet<>();
    private int reserve = 50;
    private boolean closed;
    private LocalDateTime deadline = LocalDateTime.now();

    public void bid(String who, int amount) { // false: opposite=retractBid action=listBids subject=bidFarewell unrelated=printPoster
        if (closed || amount <= highestBid()) {
            throw new IllegalStateException("Bid refused");
        }
        bids.put(amount, who);
    }

    public int highestBid() { // false: opposite=lowestBid action=cancelHighestBid subject=highestLot unrelated=guestCount
        return bids.isEmpty() ? 0 : bids.lastKey();
    }

    public void retract(String who) { // false: opposite=placeBid action=doubleBids subject=retractLot unrelated=serveWine
        bids.values().removeIf(who::equals);
    }

    public void hammer() { // false: opposite=reopen action=extend subject=closeWindow unrelated=countChairs
        closed = true;
    }

    public void watch(String who) { // false: opposite=unwatch action=charge subject=watchFolder unrelated=dimLights
        watchers.add(who);
    }

    public boolean reserveNotMet() { // false: opposite=reserveMet action=dropReserve subject=deadlineNotMet unrelated=isAntique
        return highestBid() < reserve;
    }

    public void extendDeadline(int minutes) { // false: opposite=shortenDeadline action=printDeadline subject=extendCredit unrelated=wrapLot
        deadline = deadline.plusMinutes(minutes);
    }

    public String leadingBidder() { // false: opposite=lowestBidder action=banBidder subject=leadingLot unrelated=venue
        return bids.isEmpty() ? "none" : bids.lastEntry().getValue();
    }

    public double commission() { // false: action=payCommission subject=shippingCost unrelated=hallArea
        return highestBid() * 0.05;
    }

    public void notifyWatchers() { // false: action=removeWatchers subject=notifySeller unrelated=lockCabinet
        watchers.forEach(w -> System.out.println(w + ": bid is now " + highestBid()));
    }

    public long countBidders() { // false: action=rankBidders subject=countWatchers unrelated=lotWeight
        return bids.values().stream().distinct().count();
    }

    public void relist() { // false: opposite=delist action=sell subject=relistWatchers unrelated=bookBand
        bids.clear();
        closed = false;
        deadline = LocalDateTime.now().plusDays(7);
    }
}
