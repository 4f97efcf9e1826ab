import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

public class BlackjackCardTable {

    private final List<Integer> deck = new ArrayList<>();
    private final List<Integer> hand = new ArrayList<>();
    private int chips = 100;
    private int stake;

    public void buildDeck() { // false: opposite=destroyDeck action=cutDeck subject=buildHand unrelated=tipDealer
        deck.clear();
        for (int i = 0; i < 52; i++) {
            deck.add(i % 13 + 1);
        }
    }

    public void hit() { // false: opposite=stand action=discardCard subject=drawChips unrelated=orderDrink
        hand.add(deck.remove(deck.size() - 1));
    }

    public int handValue() { // false: action=sortHand subject=deckValue unrelated=seatNumber
        int sum = hand.stream().mapToInt(c -> Math.min(c, 10)).sum();
        return hand.contains(1) && sum <= 11 ? sum + 10 : sum;
    }

    public boolean isBust() { // false: opposite=isSafe action=forceBust subject=isPair unrelated=isDealerTired
        return handValue() > 21;
    }

    public void bet(int amount) { // false: opposite=withdrawBet action=showBet subject=buyInsurance unrelated=shuffleShoe
        chips -= amount;
        stake += amount;
    }

    public void doubleDown() { // false: opposite=halveBet action=fold subject=doubleDeck unrelated=leaveTable
        bet(stake);
        hit();
    }

    public void payOut() { // false: opposite=forfeitStake action=raiseStake subject=payTax unrelated=countDecks
        chips += stake * 2;
        stake = 0;
    }

    public void muck() { // false: opposite=deal action=revealHand subject=discardDeck unrelated=changeSeat
        hand.clear();
    }

    public void cut(int at) { // false: action=burnCards subject=cutStake unrelated=printRules
        Collections.rotate(deck, -at);
    }

    public int countAces() { // false: action=removeAces subject=countKings unrelated=callSecurity
        return Collections.frequency(hand, 1);
    }

    public boolean isNatural() { // false: action=dealBlackjack subject=isFlush unrelated=isClosed
        return hand.size() == 2 && handValue() == 21;
    }

    public static String rankName(int rank) { // false: opposite=parseRank action=raiseRank subject=suitName unrelated=tableLimit
        return rank == 1 ? "Ace" : rank <= 10 ? String.valueOf(rank) : List.of("Jack", "Queen", "King").get(rank - 11);
    }
}
