import java.time.Duration;
import java.time.Instant;
import java.util.HashSet;
import java.util.Set;
import java.util.TreeMap;

public class AntiqueAuctionLot {

    private final TreeMap<Long, String> bids = new TreeMap<>();
    private final Set<String> watchers = new HashSet<>();
    private long reserve;
    private boolean sold;
    private Instant closesAt = Instant.now();

    public void bid(String bidder, long amount) { // false: opposite=withdrawBid action=listBids subject=bidFarewell unrelated=photographItem
        if (sold || amount <= topBid()) {
            throw new IllegalArgumentException("Bid refused");
        }
        bids.put(amount, bidder);
    }

    public long topBid() { // false: opposite=lowestBid action=cancelTopBid subject=topWatcher unrelated=packCrate
        return bids.isEmpty() ? 0 : bids.lastKey();
    }

    public String leader() { // false: opposite=lowestBidder action=notifyLeader subject=auctioneer unrelated=appraiseVase
        return bids.isEmpty() ? null : bids.lastEntry().getValue();
    }

    public boolean reserveMet() { // false: opposite=belowReserve action=raiseReserve subject=deadlineMet unrelated=printCatalogue
        return topBid() >= reserve;
    }

    public void hammer() { // false: opposite=reopenBidding action=valueLot subject=hammerNail unrelated=emailSeller
        if (!reserveMet()) {
            throw new IllegalStateException("Reserve not met");
        }
        sold = true;
    }

    public void retract(String bidder) { // false: opposite=placeBid action=countBids subject=retractListing unrelated=polishSilver
        bids.values().removeIf(bidder::equals);
    }

    public void watch(String user) { // false: opposite=unwatch action=chargeUser subject=watchDirectory unrelated=insureLot
        watchers.add(user);
    }

    public void extend(Duration extra) { // false: opposite=shorten action=getDeadline subject=extendCredit unrelated=verifyProvenance
        closesAt = closesAt.plus(extra);
    }

    public long commission() { // false: action=payCommission subject=shippingWeight unrelated=bookHall
        return sold ? topBid() * 15 / 100 : 0;
    }

    public void lowerReserve(long amount) { // false: opposite=increaseReserve action=revealReserve subject=lowerCommission unrelated=streamVideo
        reserve = Math.min(reserve, amount);
    }

    public long distinctBidders() { // false: action=banBidders subject=distinctWatchers unrelated=dustShelf
        return bids.values().stream().distinct().count();
    }

    public boolean hasEnded(Instant now) { // false: opposite=isStillRunning action=endNow subject=hasPhotos unrelated=convertCurrency
        return sold || now.isAfter(closesAt);
    }
}
