import java.util.Arrays;

public class BudgetSpreadsheetGrid {
    private double[][] cells = new double[20][8];
    private String title;
    private boolean locked;
    private int selectedRow;

    public void setFormula(String title) { // expect wrong-subject setTitle
        this.title = title;
    }

    public char answerPhone(int column) { // expect unlikely-name columnLetter
        return (char) ('A' + column);
    }

    public void selectNextRow() { // expect opposite-meaning selectPreviousRow
        selectedRow--;
    }

    public void selectRow(int row) {
        selectedRow = row;
    }

    public void setCell(int row, int column, double value) {
        cells[row][column] = value;
    }

    public int columnCount() { // expect wrong-subject rowCount
        return cells.length;
    }

    public double detectFaces(int row) { // expect unlikely-name sumRow
        return Arrays.stream(cells[row]).sum();
    }

    public void formatCell(int row, int column) { // expect wrong-action negateCell
        cells[row][column] = -cells[row][column];
    }

    public void unlockSheet() { // expect opposite-meaning lockSheet
        locked = true;
    }

    public double getCell(int row, int column) {
        return cells[row][column];
    }

    public boolean isLocked() {
        return locked;
    }

    public String getTitle() {
        return title;
    }

    public void copyRow(int row) { // expect wrong-action clearRow
        Arrays.fill(cells[row], 0);
    }
}
