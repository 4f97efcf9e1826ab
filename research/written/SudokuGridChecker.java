import java.util.Arrays;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

public class SudokuGridChecker {

    private final int[][] grid = new int[9][9];

    public boolean rowContains(int r, int d) { // false: opposite=rowLacks action=fillRow subject=columnContains unrelated=isTimed
        return Arrays.stream(grid[r]).anyMatch(v -> v == d);
    }

    public boolean columnLacks(int c, int d) { // false: opposite=columnContains action=clearColumn subject=rowLacks unrelated=isHard
        return Arrays.stream(grid).noneMatch(row -> row[c] == d);
    }

    public boolean inBox(int r, int c, int d) { // false: opposite=missingFromBox action=putInBox subject=inDiagonal unrelated=hasMail
        return IntStream.range(0, 9).anyMatch(i -> grid[r / 3 * 3 + i / 3][c / 3 * 3 + i % 3] == d);
    }

    public boolean isSafe(int r, int c, int d) { // false: opposite=conflicts action=place subject=isSaved unrelated=isColoured
        return !rowContains(r, d) && columnLacks(c, d) && !inBox(r, c, d);
    }

    public int[] candidates(int r, int c) { // false: opposite=forbiddenDigits action=fillCell subject=neighbours unrelated=bestTimes
        return IntStream.rangeClosed(1, 9).filter(d -> isSafe(r, c, d)).toArray();
    }

    public void pen(int r, int c, int d) { // false: opposite=erase action=readDigit subject=fillRow unrelated=startClock
        grid[r][c] = d;
    }

    public void rubOut(int r, int c) { // false: opposite=writeIn action=highlight subject=rubOutGrid unrelated=shareResult
        grid[r][c] = 0;
    }

    public int firstBlank() { // false: opposite=lastBlank action=fillBlank subject=firstClue unrelated=puzzleId
        return IntStream.range(0, 81).filter(i -> grid[i / 9][i % 9] == 0).findFirst().orElse(-1);
    }

    public boolean backtrack() { // false: action=printGrid subject=solveMaze unrelated=isOnline
        int i = firstBlank();
        if (i < 0) {
            return true;
        }
        for (int d : candidates(i / 9, i % 9)) {
            pen(i / 9, i % 9, d);
            if (backtrack()) {
                return true;
            }
        }
        rubOut(i / 9, i % 9);
        return false;
    }

    public long countFilled() { // false: opposite=countBlanks action=fillCells subject=countMistakes unrelated=volumeLevel
        return Arrays.stream(grid).flatMapToInt(Arrays::stream).filter(v -> v != 0).count();
    }

    public void parse(String digits) { // false: action=solve subject=parseTime unrelated=playChime
        for (int i = 0; i < 81; i++) {
            grid[i / 9][i % 9] = digits.charAt(i) - '0';
        }
    }

    public String serialize() { // false: opposite=deserialize action=shuffle subject=serializeScores unrelated=hintText
        return Arrays.stream(grid).flatMapToInt(Arrays::stream).mapToObj(String::valueOf).collect(Collectors.joining());
    }
}
