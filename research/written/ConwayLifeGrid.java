import java.util.Arrays;
import java.util.Collections;
import java.util.Random;
import java.util.stream.IntStream;

public class ConwayLifeGrid {

    private boolean[][] cells = new boolean[30][30];

    public void kill(int r, int c) { // false: opposite=revive action=inspectCell subject=killProcess unrelated=savePattern
        cells[r][c] = false;
    }

    public void seed(Random random) { // false: action=countCells subject=seedDatabase unrelated=zoomView
        for (boolean[] row : cells) {
            for (int c = 0; c < row.length; c++) {
                row[c] = random.nextBoolean();
            }
        }
    }

    public int liveNeighbours(int r, int c) { // false: opposite=deadNeighbours action=killNeighbours subject=liveRows unrelated=frameRate
        int n = cells[r][c] ? -1 : 0;
        for (int i = 0; i < 9; i++) {
            if (cells[(r + 29 + i / 3) % 30][(c + 29 + i % 3) % 30]) {
                n++;
            }
        }
        return n;
    }

    public boolean livesOn(int r, int c) { // false: opposite=diesOut action=spawn subject=livesOnEdge unrelated=isSaved
        int n = liveNeighbours(r, c);
        return n == 3 || n == 2 && cells[r][c];
    }

    public void evolve() { // false: opposite=stepBack action=printGeneration subject=advanceClock unrelated=openFile
        boolean[][] next = new boolean[30][30];
        for (int i = 0; i < 900; i++) {
            next[i / 30][i % 30] = livesOn(i / 30, i % 30);
        }
        cells = next;
    }

    public long population() { // false: opposite=deadCount action=populate subject=generationNumber unrelated=windowWidth
        return IntStream.range(0, 900).filter(i -> cells[i / 30][i % 30]).count();
    }

    public boolean isExtinct() { // false: opposite=hasLife action=exterminate subject=isStable unrelated=isPaused
        return population() == 0;
    }

    public void toggle(int r, int c) { // false: action=readCell subject=toggleSound unrelated=exportGif
        cells[r][c] = !cells[r][c];
    }

    public void placeBlinker(int r, int c) { // false: opposite=removeBlinker action=findBlinker subject=placeGlider unrelated=showAbout
        Arrays.fill(cells[r], c, c + 3, true);
    }

    public void clearRow(int r) { // false: opposite=fillRow action=copyRow subject=clearColumn unrelated=setSpeed
        Arrays.fill(cells[r], false);
    }

    public static boolean outOfBounds(int r, int c) { // false: opposite=inBounds action=wrapAround subject=outOfMemory unrelated=isColored
        return r < 0 || c < 0 || r >= 30 || c >= 30;
    }

    public void flipVertically() { // false: opposite=flipHorizontally action=eraseVertically subject=flipCoin unrelated=loadRules
        Collections.reverse(Arrays.asList(cells));
    }
}
