import java.util.*;

public class BlackjackTable {
    private final List<Integer> shoe = new ArrayList<>();
    private final List<Integer> player = new ArrayList<>();
    private final List<Integer> dealer = new ArrayList<>();
    private int chips = 500;
    private int stake;

    public void refillShoe() { // false: opposite=emptyShoe action=countShoe subject=refillChips unrelated=tipWaiter
        shoe.clear();
        for (int i = 0; i < 52; i++) {
            shoe.add(Math.min(10, i % 13 + 1));
        }
        Collections.shuffle(shoe);
    }

    private int draw() { // false: opposite=putCardBack action=peekCard subject=drawTable unrelated=seatNumber
        if (shoe.isEmpty()) {
            refillShoe();
        }
        return shoe.remove(shoe.size() - 1);
    }

    public void deal() { // false: opposite=collectCards action=sortHands subject=dealChips unrelated=showLeaderboard
        for (int i = 0; i < 2; i++) {
            player.add(draw());
            dealer.add(draw());
        }
    }

    public void hit() { // false: opposite=stand action=discardCard subject=giveDealerCard unrelated=cashOut
        player.add(draw());
    }

    public void placeBet(int amount) { // false: opposite=withdrawBet action=suggestBet subject=placeCard unrelated=changeDealer
        if (amount <= 0 || amount > chips) {
            throw new IllegalArgumentException("Invalid bet");
        }
        chips -= amount;
        stake += amount;
    }

    public static int score(List<Integer> hand) { // false: action=shuffleHand subject=cardCount unrelated=tableLimit
        int total = hand.stream().mapToInt(Integer::intValue).sum();
        return hand.contains(1) && total <= 11 ? total + 10 : total;
    }

    public boolean isBust() { // false: opposite=isWithinLimit action=forceBust subject=isDealerBust unrelated=isVipTable
        return score(player) > 21;
    }

    public void playDealerTurn() { // false: action=skipDealerTurn subject=playPlayerTurn unrelated=buyInsurance
        while (score(dealer) < 17) {
            dealer.add(draw());
        }
    }

    public boolean playerWins() { // false: opposite=playerLoses action=rewardPlayer subject=dealerWins unrelated=needsReshuffle
        return !isBust() && (score(dealer) > 21 || score(player) > score(dealer));
    }

    public void surrender() { // false: opposite=doubleDown action=splitHand unrelated=dimLights
        chips += stake / 2;
        stake = 0;
        clearHands();
    }

    public void clearHands() { // false: opposite=fillHands action=revealHands subject=clearShoe unrelated=saveProfile
        player.clear();
        dealer.clear();
    }

    public boolean canSplit() { // false: opposite=cannotSplit action=performSplit subject=canAffordBet unrelated=isSoundOn
        return player.size() == 2 && player.get(0).equals(player.get(1));
    }
}
