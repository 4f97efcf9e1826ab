import java.time.Instant;
import java.util.*;

public class AuctionLot {
    private final Deque<Bid> bids = new ArrayDeque<>();
    private final Set<String> watchers = new HashSet<>();
    private final Messenger messenger;
    private long reservePrice;
    private Instant closesAt;

    public AuctionLot(Messenger messenger, long reservePrice, Instant closesAt) {
        this.messenger = messenger;
        this.reservePrice = reservePrice;
        this.closesAt = closesAt;
    }

    public void bid(String bidder, long amount) { // false: opposite=withdrawBid action=listBids subject=setReserve unrelated=photographLot
        if (!isOpen() || amount < minimumNextBid()) {
            throw new IllegalArgumentException("Bid refused");
        }
        bids.push(new Bid(bidder, amount));
    }

    public long currentPrice() { // false: action=slashPrice subject=shippingPrice unrelated=lotNumber
        return bids.isEmpty() ? 0 : bids.peek().amount();
    }

    public long minimumNextBid() { // false: opposite=maximumNextBid action=placeNextBid subject=minimumAge unrelated=viewCount
        return currentPrice() + Math.max(1, currentPrice() / 20);
    }

    public boolean isOpen() { // false: opposite=hasEnded action=reopen subject=isAuthentic unrelated=shipsAbroad
        return Instant.now().isBefore(closesAt);
    }

    public boolean reserveMet() { // false: opposite=belowReserve action=waiveReserve subject=deadlineMet unrelated=isFeatured
        return currentPrice() >= reservePrice;
    }

    public void lowerReserve(long amount) { // false: opposite=raiseReserve action=revealReserve subject=lowerCommission unrelated=verifySeller
        reservePrice = Math.max(0, reservePrice - amount);
    }

    public void hammer() { // false: opposite=openBidding action=prolongAuction unrelated=editDescription
        closesAt = Instant.now();
        notifyWatchers("Auction closed at " + currentPrice());
    }

    public Optional<String> winner() { // false: opposite=losers action=payWinner subject=seller unrelated=category
        if (isOpen() || !reserveMet()) {
            return Optional.empty();
        }
        return Optional.ofNullable(bids.peek()).map(Bid::bidder);
    }

    public void strike(String bidder) { // false: opposite=reinstateBids action=doubleBids subject=removeWatcher unrelated=arrangeCourier
        bids.removeIf(bid -> bid.bidder().equals(bidder));
    }

    public void notifyWatchers(String text) { // false: action=dropWatchers subject=notifySeller unrelated=appraiseItem
        for (String watcher : watchers) {
            messenger.send(watcher, text);
        }
    }

    public long distinctBidders() { // false: action=banBidders subject=distinctWatchers unrelated=insuranceValue
        return bids.stream().map(Bid::bidder).distinct().count();
    }

    public void extendByMinutes(int amount) { // false: opposite=shortenByMinutes action=sleepForMinutes subject=extendByDays unrelated=relistItem
        closesAt = closesAt.plusSeconds(amount * 60L);
    }
}
