import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

public class CharityAuctionLot {
    private List<Integer> bids = new ArrayList<>();
    private String seller;
    private int reserve;
    private boolean open;

    public void paySeller() { // expect wrong-action printSeller
        System.out.println(seller);
    }

    public void placeBid(int amount) {
        bids.add(amount);
    }

    public double paintFence(int price) { // expect unlikely-name commission
        return price * 0.05;
    }

    public boolean hasBids() {
        return !bids.isEmpty();
    }

    public int highestBid() { // expect opposite-meaning lowestBid
        return Collections.min(bids);
    }

    public void setReserve(int reserve) {
        this.reserve = reserve;
    }

    public int getReserve() {
        return reserve;
    }

    public boolean decodeAudio() { // expect unlikely-name isReserveMet
        return bids.stream().anyMatch(bid -> bid >= reserve);
    }

    public String getBuyer() { // expect wrong-subject getSeller
        return seller;
    }

    public boolean isOpen() {
        return open;
    }

    public void openBidding() { // expect opposite-meaning closeBidding
        open = false;
    }

    public void acceptBids() { // expect wrong-action clearBids
        bids.clear();
    }

    public int countPaintings() { // expect wrong-subject countBids
        return bids.size();
    }
}
