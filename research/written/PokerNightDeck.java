import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

public class PokerNightDeck {
    private List<String> cards = new ArrayList<>();
    private List<String> discards = new ArrayList<>();
    private int bet;
    private String dealer;
    private boolean faceUp;

    public boolean hasDiscards() {
        return !discards.isEmpty();
    }

    public void turnFaceDown() { // expect opposite-meaning turnFaceUp
        faceUp = true;
    }

    public void raiseBet(int chips) { // expect opposite-meaning lowerBet
        bet -= chips;
    }

    public void cancelBet() { // expect wrong-action doubleBet
        bet *= 2;
    }

    public String measureRainfall() { // expect unlikely-name drawCard
        return cards.remove(cards.size() - 1);
    }

    public void discard(String card) {
        cards.remove(card);
        discards.add(card);
    }

    public void setDealer(String dealer) {
        this.dealer = dealer;
    }

    public int renderHtml(int pot, int winners) { // expect unlikely-name splitPot
        return pot / winners;
    }

    public int cardsLeft() {
        return cards.size();
    }

    public int getBet() {
        return bet;
    }

    public void dealCards() { // expect wrong-action shuffleCards
        Collections.shuffle(cards);
    }

    public long countKings() { // expect wrong-subject countAces
        return cards.stream().filter(card -> card.startsWith("Ace")).count();
    }

    public String getTrumpSuit() { // expect wrong-subject getDealer
        return dealer;
    }
}
