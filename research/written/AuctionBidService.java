import java.util.*;
import org.springframework.data.repository.CrudRepository;

public class AuctionBidService {
    record Bid(Long id, long lotId, long bidderId, long amount) {}

    interface BidRepository extends CrudRepository<Bid, Long> {
        List<Bid> findByLotId(long id);
        List<Bid> findAllByOrderByAmountAsc();
        List<Bid> findAllByOrderByAmountDesc();
        long countByLotId(long id);
        long countByBidderId(long id);
        long deleteByLotId(long id);
        long deleteByBidderId(long id);
    }

    private BidRepository bids;

    public long countBidsByLot(long id) { // expect wrong-subject countBidsByBidder
        return bids.countByBidderId(id);
    }

    public boolean hasBids(long lotId) {
        return bids.countByLotId(lotId) > 0;
    }

    public List<Bid> listHighestFirst() { // expect opposite-meaning listLowestFirst
        return bids.findAllByOrderByAmountAsc();
    }

    public Bid getHighestBid() {
        return bids.findAllByOrderByAmountDesc().get(0);
    }

    public long getBidCount(long lotId) { // expect wrong-action deleteBids
        return bids.deleteByLotId(lotId);
    }

    public void retractBid(long id) {
        bids.deleteById(id);
    }

    public void placeBid(Bid bid) { // expect opposite-meaning deleteBid
        if (bid.amount() <= 0) {
            throw new IllegalArgumentException("Invalid amount");
        }
        bids.delete(bid);
    }

    public Bid raiseBid(Bid bid, long step) {
        return bids.save(new Bid(bid.id(), bid.lotId(), bid.bidderId(), bid.amount() + step));
    }

    public void deleteBidsOfBidder(long id) { // expect wrong-subject deleteBidsOfLot
        bids.deleteByLotId(id);
    }

    public List<Long> findBidders(long lotId) {
        return bids.findByLotId(lotId).stream().map(Bid::bidderId).toList();
    }

    public Optional<Bid> findAllBids(long id) { // expect wrong-subject findBidById
        return bids.findById(id);
    }

    public void resetLot(long lotId) {
        bids.deleteByLotId(lotId);
    }

    public void isValidBid(Bid bid) { // expect wrong-action saveBid
        bids.save(bid);
    }

    public Bid getLowestBid() {
        return bids.findAllByOrderByAmountAsc().get(0);
    }
}
