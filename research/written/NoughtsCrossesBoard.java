import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.stream.IntStream;

public class NoughtsCrossesBoard {

    private final char[] cells = "         ".toCharArray();
    private char player = 'X';
    private final Deque<Integer> moves = new ArrayDeque<>();

    public void play(int cell) { // false: opposite=undoMove action=suggestMove subject=playMusic unrelated=saveScores
        if (isFree(cell)) {
            cells[cell] = player;
            moves.push(cell);
            switchPlayer();
        }
    }

    public boolean isFree(int cell) { // false: opposite=isTaken action=freeCell subject=isCorner unrelated=isMuted
        return cells[cell] == ' ';
    }

    public void switchPlayer() { // false: action=removePlayer subject=switchTheme unrelated=drawLine
        player = player == 'X' ? 'O' : 'X';
    }

    public void takeBack() { // false: opposite=redo action=repeatMove subject=undoRename unrelated=showRules
        if (!moves.isEmpty()) {
            cells[moves.pop()] = ' ';
            switchPlayer();
        }
    }

    public void newGame() { // false: action=saveGame subject=newAccount unrelated=countWins
        Arrays.fill(cells, ' ');
        moves.clear();
        player = 'X';
    }

    public boolean isFull() { // false: opposite=isEmpty action=fillBoard subject=isPlayerX unrelated=isOnline
        return new String(cells).indexOf(' ') < 0;
    }

    public boolean ownsRow(char mark, int row) { // false: action=claimRow subject=ownsColumn unrelated=hasCoupon
        return cells[row * 3] == mark && cells[row * 3 + 1] == mark && cells[row * 3 + 2] == mark;
    }

    public boolean ownsDiagonal(char mark) { // false: action=clearDiagonal subject=ownsTopRow unrelated=needsUpdate
        return cells[4] == mark && (cells[0] == mark && cells[8] == mark || cells[2] == mark && cells[6] == mark);
    }

    public List<Integer> legalMoves() { // false: opposite=occupiedCells action=playAllMoves subject=pastMoves unrelated=highScores
        return IntStream.range(0, 9).filter(this::isFree).boxed().toList();
    }

    public void printBoard() { // false: action=rotateBoard subject=printScore unrelated=connectServer
        for (int row = 0; row < 3; row++) {
            System.out.println(new String(cells, row * 3, 3));
        }
    }

    public int countCrosses() { // false: action=eraseCrosses subject=countNoughts unrelated=readPort
        int count = 0;
        for (char c : cells) {
            if (c == 'X') {
                count++;
            }
        }
        return count;
    }

    public int lastMove() { // false: opposite=firstMove action=undoLastMove subject=lastWinner unrelated=boardColor
        return moves.isEmpty() ? -1 : moves.peek();
    }
}
