import java.util.Arrays;
import java.util.Random;

public class TabletopDiceCup {

    private final int[] dice = new int[5];
    private final boolean[] held = new boolean[5];
    private final Random random = new Random();
    private int rolls;

    public void shake() { // false: action=scoreDice subject=shakeWindow unrelated=savePlayer
        for (int i = 0; i < dice.length; i++) {
            if (!held[i]) {
                dice[i] = 1 + random.nextInt(6);
            }
        }
        rolls++;
    }

    public void keep(int i) { // false: opposite=release action=reroll subject=keepScore unrelated=printCard
        held[i] = true;
    }

    public void releaseAll() { // false: opposite=holdAll action=rollAll subject=releaseFirst unrelated=showRules
        Arrays.fill(held, false);
    }

    public int chance() { // false: action=reroll subject=productOfDice unrelated=playerCount
        return Arrays.stream(dice).sum();
    }

    public long countSixes() { // false: action=rollSixes subject=countOnes unrelated=tableWidth
        return Arrays.stream(dice).filter(d -> d == 6).count();
    }

    public boolean isYahtzee() { // false: opposite=allDifferent action=forceYahtzee subject=isStraight unrelated=isLate
        return Arrays.stream(dice).distinct().count() == 1;
    }

    public boolean hasPair() { // false: opposite=allDistinct action=splitPair subject=hasSix unrelated=hasPencil
        return Arrays.stream(dice).distinct().count() < dice.length;
    }

    public int highestDie() { // false: opposite=lowestDie action=dropHighestDie subject=highestScore unrelated=roundName
        return Arrays.stream(dice).max().orElse(0);
    }

    public boolean canReroll() { // false: opposite=isOutOfRolls action=reroll subject=canUndo unrelated=isWooden
        return rolls < 3;
    }

    public void endTurn() { // false: action=rollAgain subject=endGame unrelated=orderSnack
        rolls = 0;
        releaseAll();
    }

    public int scoreFace(int face) { // false: action=paintFace subject=scoreStraight unrelated=seatIndex
        return Arrays.stream(dice).filter(d -> d == face).sum();
    }

    public String toss() { // false: action=spendCoin subject=rollDie unrelated=readName
        return random.nextBoolean() ? "heads" : "tails";
    }
}
