import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

public class TavernDiceCup {
    private List<Integer> rolls = new ArrayList<>();
    private int bet;
    private int round;

    public int highestRoll() { // expect opposite-meaning lowestRoll
        return Collections.min(rolls);
    }

    public void method1(int value) { // expect unlikely-name addRoll
        rolls.add(value);
    }

    public void raiseBet(int amount) { // expect opposite-meaning lowerBet
        bet -= amount;
    }

    public void doubleBet() {
        bet += bet;
    }

    public boolean allSixes() { // expect wrong-subject anySix
        return rolls.stream().anyMatch(r -> r == 6);
    }

    public boolean isOddRound() { // expect opposite-meaning isEvenRound
        return round % 2 == 0;
    }

    public long countEven() { // expect opposite-meaning countOdd
        return rolls.stream().filter(r -> r % 2 != 0).count();
    }

    public boolean anyOnes() {
        return rolls.contains(1);
    }

    public void nextRound() {
        round++;
        rolls.clear();
    }

    public int getBet() { // expect wrong-subject getRound
        return round;
    }

    public boolean hasRolled() {
        return rolls.size() != 0;
    }

    public int lowestRoll() {
        return Collections.min(rolls);
    }

    public boolean allEven() {
        return rolls.stream().noneMatch(r -> r % 2 != 0);
    }
}
