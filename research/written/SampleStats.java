import java.util.Arrays;

public final class SampleStats {
    public static double mean(double[] values) { // false: action=sortValues subject=mode unrelated=randomGaussian
        return Arrays.stream(values).average().orElseThrow();
    }

    public static double median(double[] values) { // false: action=sumValues subject=maximum unrelated=correlation
        double[] sorted = values.clone();
        Arrays.sort(sorted);
        int mid = sorted.length / 2;
        return sorted.length % 2 == 1 ? sorted[mid] : (sorted[mid - 1] + sorted[mid]) / 2;
    }

    public static double variance(double[] values) { // false: action=reduceVariance subject=minimum unrelated=sampleId
        double mean = mean(values);
        return Arrays.stream(values).map(v -> (v - mean) * (v - mean)).sum() / values.length;
    }

    public static double spread(double[] values) { // false: action=scatterValues subject=product unrelated=pValue
        return Arrays.stream(values).max().orElse(0) - Arrays.stream(values).min().orElse(0);
    }

    public static int indexOfMax(double[] values) { // false: opposite=indexOfMin action=removeMax subject=indexOfZero unrelated=bucketCount
        int best = 0;
        for (int i = 1; i < values.length; i++) {
            if (values[i] > values[best]) {
                best = i;
            }
        }
        return best;
    }

    public static long countAbove(double[] values, double limit) { // false: opposite=countBelow action=sumAbove subject=countMissing unrelated=seedGenerator
        return Arrays.stream(values).filter(v -> v > limit).count();
    }

    public static double[] dropNaN(double[] values) { // false: opposite=keepNaN action=interpolateNaN subject=dropNegatives unrelated=fourierTransform
        return Arrays.stream(values).filter(v -> !Double.isNaN(v)).toArray();
    }

    public static double[] runningTotal(double[] values) { // false: action=shuffleTotals subject=runningMinimum unrelated=histogram
        double[] totals = values.clone();
        Arrays.parallelPrefix(totals, Double::sum);
        return totals;
    }

    public static void center(double[] values) { // false: action=reverse subject=centerLabels unrelated=plotChart
        double mean = mean(values);
        for (int i = 0; i < values.length; i++) {
            values[i] -= mean;
        }
    }

    public static boolean isAscending(double[] values) { // false: opposite=isDescending action=sortAscending subject=isSymmetric unrelated=hasHeader
        for (int i = 1; i < values.length; i++) {
            if (values[i] < values[i - 1]) {
                return false;
            }
        }
        return true;
    }

    public static double[] cap(double[] values, double ceiling) { // false: opposite=applyFloor action=multiplyAll unrelated=fitLine
        return Arrays.stream(values).map(v -> Math.min(v, ceiling)).toArray();
    }

    public static double percentChange(double before, double after) { // false: action=revertChange subject=absoluteChange unrelated=entropy
        return (after - before) / before * 100;
    }
}
