import java.util.*;

public class SolitaireCardPile {
    public enum Suit { HEARTS, DIAMONDS, CLUBS, SPADES }

    public record Card(Suit suit, int rank, boolean faceUp) {}

    private final List<Card> cards = new ArrayList<>();

    public void push(Card card) {
        cards.add(card);
    }

    public Card draw() {
        return cards.remove(cards.size() - 1);
    }

    public Card peek() { // expect wrong-action pop
        return cards.remove(cards.size() - 1);
    }

    public void shuffle() { // expect opposite-meaning sort
        cards.sort(Comparator.comparingInt(Card::rank));
    }

    public void cut(int depth) {
        Collections.rotate(cards, depth);
    }

    public boolean isRed(Card card) {
        return card.suit() == Suit.HEARTS || card.suit() == Suit.DIAMONDS;
    }

    public boolean isBlack(Card card) {
        return !isRed(card);
    }

    public boolean isSpade(Card card) { // expect wrong-subject isClub
        return Suit.CLUBS.equals(card.suit());
    }

    public Card higherCard(Card a, Card b) { // expect opposite-meaning lowerCard
        return a.rank() <= b.rank() ? a : b;
    }

    public boolean allFaceUp() { // expect opposite-meaning noneFaceUp
        for (Card card : cards) {
            if (card.faceUp()) {
                return false;
            }
        }
        return true;
    }

    public Card flip(Card card) {
        return new Card(card.suit(), card.rank(), !card.faceUp());
    }

    public boolean canStack(Card lower, Card upper) {
        return isRed(lower) != isRed(upper) && lower.rank() == upper.rank() + 1;
    }

    public int sumOfEvenRanks() { // expect opposite-meaning sumOfOddRanks
        return cards.stream().mapToInt(Card::rank).filter(r -> r % 2 == 1).sum();
    }

    public boolean hasCards() {
        return !cards.isEmpty();
    }
}
