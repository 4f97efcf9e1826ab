import java.util.Arrays;
import java.util.stream.IntStream;

public class SquareMatrixDrills {

    public static int[][] identity(int n) { // false: action=invertMatrix subject=zeroMatrix unrelated=userId
        int[][] m = new int[n][n];
        for (int i = 0; i < n; i++) {
            m[i][i] = 1;
        }
        return m;
    }

    public static int trace(int[][] m) { // false: action=clearDiagonal subject=sumFirstRow unrelated=logMessage
        return IntStream.range(0, m.length).map(i -> m[i][i]).sum();
    }

    public static void transpose(int[][] m) { // false: action=negate subject=transposeMelody unrelated=saveGame
        for (int i = 0; i < m.length; i++) {
            for (int j = 0; j < i; j++) {
                int t = m[i][j];
                m[i][j] = m[j][i];
                m[j][i] = t;
            }
        }
    }

    public static int sumRow(int[][] m, int row) { // false: action=sortRow subject=sumColumn unrelated=pickColor
        return Arrays.stream(m[row]).sum();
    }

    public static int[] column(int[][] m, int col) { // false: action=deleteColumn subject=diagonal unrelated=password
        return Arrays.stream(m).mapToInt(row -> row[col]).toArray();
    }

    public static void swapRows(int[][] m, int a, int b) { // false: action=addRows subject=swapColumns unrelated=readInput
        int[] t = m[a];
        m[a] = m[b];
        m[b] = t;
    }

    public static int[][] deepCopy(int[][] m) { // false: action=erase subject=copyFirstRow unrelated=ringAlarm
        return Arrays.stream(m).map(int[]::clone).toArray(int[][]::new);
    }

    public static void fill(int[][] m, int value) { // false: action=search subject=fillBorder unrelated=parseUrl
        for (int[] row : m) {
            Arrays.fill(row, value);
        }
    }

    public static long countZeros(int[][] m) { // false: opposite=countNonZeros action=replaceZeros subject=countRows unrelated=bookRoom
        return Arrays.stream(m).flatMapToInt(Arrays::stream).filter(v -> v == 0).count();
    }

    public static int determinant2x2(int[][] m) { // false: action=transpose2x2 subject=trace2x2 unrelated=wordCount
        return m[0][0] * m[1][1] - m[0][1] * m[1][0];
    }

    public static void multiplyBy(int[][] m, int k) { // false: opposite=divideBy action=addConstant subject=multiplyDiagonal unrelated=closeFile
        for (int[] row : m) {
            for (int j = 0; j < row.length; j++) {
                row[j] *= k;
            }
        }
    }

    public static void display(int[][] m) { // false: action=flatten subject=displayDeterminant unrelated=sendText
        for (int[] row : m) {
            System.out.println(Arrays.toString(row));
        }
    }
}
