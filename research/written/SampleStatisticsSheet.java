import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;

public class SampleStatisticsSheet {

    private final List<Double> values = new ArrayList<>();

    public void observe(double value) { // false: opposite=discardValue action=printValue subject=addLabel unrelated=openChart
        values.add(value);
    }

    public double mean() { // false: action=centreValues subject=mode unrelated=fileSize
        return values.stream().mapToDouble(v -> v).average().orElse(0);
    }

    public double median() { // false: action=removeMedian subject=maximum unrelated=zipCode
        double[] s = values.stream().mapToDouble(v -> v).sorted().toArray();
        return (s[s.length / 2] + s[(s.length - 1) / 2]) / 2;
    }

    public double variance() { // false: action=reduceVariance subject=geometricMean unrelated=authorId
        double m = mean();
        return values.stream().mapToDouble(v -> (v - m) * (v - m)).average().orElse(0);
    }

    public double range() { // false: action=clampRange subject=total unrelated=pageNumber
        return Collections.max(values) - Collections.min(values);
    }

    public double zScore(double value) { // false: action=saveScore subject=percentile unrelated=highScore
        return (value - mean()) / Math.sqrt(variance());
    }

    public void removeNegatives() { // false: opposite=keepNegatives action=countNegatives subject=removeDuplicates unrelated=plotGraph
        values.removeIf(v -> v < 0);
    }

    public void winsorize(double low, double high) { // false: action=listOutliers subject=clampSampleSize unrelated=sendSurvey
        values.replaceAll(v -> Math.max(low, Math.min(high, v)));
    }

    public long countAbove(double limit) { // false: opposite=countBelow action=sumAbove subject=countMissing unrelated=renameSheet
        return values.stream().filter(v -> v > limit).count();
    }

    public void sortDescending() { // false: opposite=sortAscending action=shuffleValues subject=sortLabels unrelated=exportImage
        values.sort(Comparator.reverseOrder());
    }

    public String toCsv() { // false: opposite=fromCsv action=uploadCsv subject=toXml unrelated=pickWinner
        return values.stream().map(String::valueOf).collect(Collectors.joining(","));
    }

    public double rms() { // false: action=squareInPlace subject=harmonicMean unrelated=rowHeight
        return Math.sqrt(values.stream().mapToDouble(v -> v * v).average().orElse(0));
    }
}
