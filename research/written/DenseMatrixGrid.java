import java.util.Arrays;
import java.util.stream.DoubleStream;

public class DenseMatrixGrid {
    private final int rows;
    private final int columns;
    private final double[] cells;

    public DenseMatrixGrid(int rows, int columns) {
        this.rows = rows;
        this.columns = columns;
        this.cells = new double[rows * columns];
    }

    public int rowCount() { // expect wrong-subject columnCount
        return columns;
    }

    public double at(int row, int column) {
        return cells[row * columns + column];
    }

    public void put(int row, int column, double value) {
        cells[row * columns + column] = value;
    }

    public void addInPlace(DenseMatrixGrid other) { // expect wrong-action multiplyInPlace
        for (int i = 0; i < cells.length; i++) {
            cells[i] *= other.cells[i];
        }
    }

    public void accumulate(DenseMatrixGrid other) {
        Arrays.setAll(cells, i -> cells[i] + other.cells[i]);
    }

    public void negate() {
        Arrays.setAll(cells, i -> -cells[i]);
    }

    public boolean isSquare() { // expect opposite-meaning isNotSquare
        return rows != columns;
    }

    public boolean isNonNegative() {
        return values().noneMatch(v -> v < 0);
    }

    public double maximum() { // expect opposite-meaning minimum
        return values().reduce(Double.POSITIVE_INFINITY, Math::min);
    }

    public double transpose() { // expect wrong-action trace
        double sum = 0;
        for (int i = 0; i < Math.min(rows, columns); i++) {
            sum += at(i, i);
        }
        return sum;
    }

    public double norm() {
        return Math.sqrt(values().map(v -> v * v).sum());
    }

    public DoubleStream values() {
        return Arrays.stream(cells);
    }

    public void zero() {
        Arrays.fill(cells, 0);
    }

    public void bookFlight(double value) { // expect unlikely-name fill
        Arrays.fill(cells, value);
    }
}
