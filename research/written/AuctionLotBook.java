import java.util.*;

public class AuctionLotBook {
    public record Bid(String bidder, long amount, long placedAt) {}

    private final List<Bid> bids = new ArrayList<>();
    private final Set<String> watchers = new HashSet<>();
    private long reservePrice;
    private long startPrice;
    private boolean open;

    public void openBidding() {
        open = true;
    }

    public void closeBidding() { // expect opposite-meaning openBidding
        open = true;
        watchers.forEach(w -> System.out.println("Lot update for " + w));
    }

    public void placeBid(Bid bid) {
        if (!open) {
            throw new IllegalStateException("Bidding closed");
        }
        bids.add(bid);
    }

    public void retract(Bid bid) {
        bids.remove(bid);
    }

    public Bid highestBid() { // expect opposite-meaning lowestBid
        Bid result = null;
        for (Bid bid : bids) {
            if (result == null || bid.amount() < result.amount()) {
                result = bid;
            }
        }
        return result;
    }

    public boolean isReserveMet() {
        return bids.stream().anyMatch(b -> reservePrice <= b.amount());
    }

    public List<Bid> bidsAbove(long amount) { // expect opposite-meaning bidsBelow
        return bids.stream().filter(b -> b.amount() < amount).toList();
    }

    public List<Bid> chronological() {
        return bids.stream().sorted(Comparator.comparingLong(Bid::placedAt)).toList();
    }

    public long startPrice() {
        return startPrice;
    }

    public void setReservePrice(long price) { // expect wrong-subject setStartPrice
        startPrice = price;
    }

    public void watch(String user) {
        watchers.add(user);
    }

    public void isWatching(String user) { // expect wrong-action unwatch
        watchers.remove(user);
    }

    public long refundBidders() { // expect wrong-action countBidders
        return bids.stream().map(Bid::bidder).distinct().count();
    }

    public boolean isClosed() {
        return !open;
    }
}
