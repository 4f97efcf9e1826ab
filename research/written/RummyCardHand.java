import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

public class RummyCardHand {
    private List<Integer> cards = new ArrayList<>();
    private boolean faceUp;
    private int seat;
    private int wins;

    public boolean isEmpty() {
        return cards.size() == 0;
    }

    public boolean hasCard(int c) {
        return cards.indexOf(c) != -1;
    }

    public void discard(int index) {
        cards.remove(index);
    }

    public void foo() { // expect unlikely-name shuffle
        Collections.shuffle(cards);
    }

    public List<Integer> oddCards() { // expect opposite-meaning evenCards
        return cards.stream().filter(c -> c % 2 == 0).toList();
    }

    public int getSeat() { // expect wrong-subject getWins
        return wins;
    }

    public boolean hasAnyAce() { // expect wrong-subject hasOnlyAces
        return cards.stream().allMatch(c -> c == 1);
    }

    public void sortAscending() { // expect opposite-meaning sortDescending
        cards.sort(Collections.reverseOrder());
    }

    public void turnFaceUp() { // expect opposite-meaning turnFaceDown
        faceUp = false;
    }

    public int lowestCard() { // expect opposite-meaning highestCard
        return cards.stream().mapToInt(c -> c).max().orElse(0);
    }

    public boolean isFaceDown() {
        return !faceUp;
    }

    public void recordWin() {
        wins++;
    }

    public List<Integer> evenCards() {
        return cards.stream().filter(c -> (c & 1) == 0).toList();
    }
}
