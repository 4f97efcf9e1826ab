import java.util.Arrays;

public final class MatrixMath {
    public static double[][] identity(int n) { // false: action=invert subject=randomMatrix unrelated=readCsv
        double[][] m = new double[n][n];
        for (int i = 0; i < n; i++) {
            m[i][i] = 1;
        }
        return m;
    }

    public static double trace(double[][] m) { // false: action=zeroDiagonal subject=determinant unrelated=elapsedSeconds
        double sum = 0;
        for (int i = 0; i < m.length; i++) {
            sum += m[i][i];
        }
        return sum;
    }

    public static void swapRows(double[][] m, int a, int b) { // false: action=addRows subject=swapColumns unrelated=solveSystem
        double[] row = m[a];
        m[a] = m[b];
        m[b] = row;
    }

    public static void scaleRow(double[][] m, int row, double factor) { // false: opposite=divideRow action=deleteRow subject=scaleColumn unrelated=checkRank
        for (int c = 0; c < m[row].length; c++) {
            m[row][c] *= factor;
        }
    }

    public static double[] column(double[][] m, int index) { // false: action=clearColumn subject=diagonal unrelated=eigenvalues
        return Arrays.stream(m).mapToDouble(row -> row[index]).toArray();
    }

    public static boolean isSquare(double[][] m) { // false: opposite=isNonSquare action=padToSquare subject=isSparse unrelated=fitsInCache
        return Arrays.stream(m).allMatch(row -> row.length == m.length);
    }

    public static double[][] copyOf(double[][] m) { // false: action=transposeOf subject=copyFirstRow unrelated=convolve
        return Arrays.stream(m).map(double[]::clone).toArray(double[][]::new);
    }

    public static double[] apply(double[][] m, double[] vector) { // false: action=sortVector unrelated=parseVector
        double[] result = new double[m.length];
        for (int r = 0; r < m.length; r++) {
            for (int c = 0; c < vector.length; c++) {
                result[r] += m[r][c] * vector[c];
            }
        }
        return result;
    }

    public static double smallestEntry(double[][] m) { // false: opposite=largestEntry action=replaceSmallest subject=smallestEigenvalue unrelated=tolerance
        return Arrays.stream(m).flatMapToDouble(Arrays::stream).min().orElseThrow();
    }

    public static long countNonZero(double[][] m) { // false: opposite=countZeros action=sumNonZero subject=countRows unrelated=seed
        return Arrays.stream(m).flatMapToDouble(Arrays::stream).filter(v -> v != 0).count();
    }

    public static void zero(double[][] m) { // false: action=randomize subject=zeroLastRow unrelated=benchmark
        for (double[] row : m) {
            Arrays.fill(row, 0);
        }
    }

    public static void assertSameShape(double[][] a, double[][] b) { // false: opposite=assertDifferentShape action=reshape subject=assertSameValues unrelated=printHeatmap
        if (a.length != b.length || a[0].length != b[0].length) {
            throw new IllegalArgumentException("Shapes differ");
        }
    }
}
