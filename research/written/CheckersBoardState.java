import java.util.*;

public class CheckersBoardState {
    public enum Side { BLACK, WHITE }

    public record Piece(Side side, int row, int column, boolean king) {}

    private final List<Piece> pieces = new ArrayList<>();
    private int turn;

    public void place(Piece piece) {
        pieces.add(piece);
    }

    public void capture(Piece piece) {
        pieces.remove(piece);
    }

    public long countBlack() {
        return pieces.stream().filter(p -> p.side() == Side.BLACK).count();
    }

    public long countWhite() { // expect wrong-subject countBlack
        return pieces.stream().filter(p -> p.side() == Side.BLACK).count();
    }

    public boolean isOccupied(int row, int column) { // expect opposite-meaning isVacant
        for (Piece piece : pieces) {
            if (piece.row() == row && piece.column() == column) {
                return false;
            }
        }
        return true;
    }

    public boolean isDarkSquare(int row, int column) {
        return (row + column) % 2 == 1;
    }

    public boolean isEvenTurn() { // expect opposite-meaning isOddTurn
        return turn % 2 == 1;
    }

    public void endTurn() {
        turn++;
    }

    public Side opponent(Side side) {
        return side == Side.BLACK ? Side.WHITE : Side.BLACK;
    }

    public List<Piece> piecesInRow(int index) { // expect wrong-subject piecesInColumn
        return pieces.stream().filter(p -> p.column() == index).toList();
    }

    public boolean hasNoKings() { // expect opposite-meaning hasKings
        return pieces.stream().anyMatch(Piece::king);
    }

    public Piece crown(Piece piece) {
        return new Piece(piece.side(), piece.row(), piece.column(), true);
    }

    public int moveNumber() {
        return turn / 2 + 1;
    }

    public void downloadReport() { // expect unlikely-name resetBoard
        pieces.clear();
        turn = 0;
    }
}
