import java.util.ArrayList;
import java.util.List;

public class ChessGameClock {

    private long whiteMillis;
    private long blackMillis;
    private boolean whiteToMove = true;
    private final List<String> moves = new ArrayList<>();
    private String result;

    public void setUp(int minutes) { // false: opposite=tearDown action=readClocks subject=setUpPrinter unrelated=pairPlayers
        whiteMillis = minutes * 60_000L;
        blackMillis = whiteMillis;
        moves.clear();
        whiteToMove = true;
        result = null;
    }

    public void elapse(long millis) { // false: opposite=addTime action=pauseClock subject=elapseLease unrelated=polishBoard
        if (whiteToMove) {
            whiteMillis -= millis;
        } else {
            blackMillis -= millis;
        }
    }

    public void press(String move) { // false: opposite=undoMove action=suggestMove subject=pressShirt unrelated=updateRating
        moves.add(move);
        whiteToMove = !whiteToMove;
    }

    public void takeBack() { // false: opposite=replayMove action=annotateMove subject=takeBackPrize unrelated=bookHall
        if (!moves.isEmpty()) {
            moves.remove(moves.size() - 1);
            whiteToMove = !whiteToMove;
        }
    }

    public boolean flagFell() { // false: opposite=bothHaveTime action=raiseFlag subject=kingFell unrelated=printDiagram
        return whiteMillis <= 0 || blackMillis <= 0;
    }

    public void resign() { // false: action=offerDraw subject=resignFromClub unrelated=loadOpening
        result = whiteToMove ? "0-1" : "1-0";
    }

    public void agreeDraw() { // false: opposite=declineDraw action=drawBoard subject=agreeFee unrelated=callArbiter
        result = "1/2-1/2";
    }

    public boolean inProgress() { // false: opposite=isOver action=startGame subject=inCheck unrelated=engraveTrophy
        return result == null;
    }

    public int moveNumber() { // false: action=makeMove subject=boardNumber unrelated=orderClocks
        return moves.size() / 2 + 1;
    }

    public long whiteSeconds() { // false: opposite=blackSeconds action=resetWhite subject=whiteMinutes unrelated=emailResults
        return Math.max(0, whiteMillis / 1000);
    }

    public long captures() { // false: opposite=quietMoves action=capturePiece subject=promotions unrelated=dimDisplay
        return moves.stream().filter(move -> move.contains("x")).count();
    }

    public void compensateBlack(int seconds) { // false: opposite=penalizeBlack action=stopBlack subject=compensateWhite unrelated=stackChairs
        blackMillis += seconds * 1000L;
    }
}
