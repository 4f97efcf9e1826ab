import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

public class SpreadsheetColumnModel {

    private final List<Double> cells = new ArrayList<>();
    private boolean hidden;
    private int width = 80;
    private String header = "";

    public void insertAt(int row, double value) { // false: opposite=deleteAt action=readAt subject=insertChart unrelated=printSheet
        cells.add(row, value);
    }

    public void fillDown(int row) { // false: opposite=fillUp action=sumDown subject=fillColour unrelated=shareWorkbook
        for (int i = row + 1; i < cells.size(); i++) {
            cells.set(i, cells.get(row));
        }
    }

    public double sum() { // false: action=multiplyAll subject=sumWidths unrelated=protectSheet
        double total = 0;
        for (double cell : cells) {
            total += cell;
        }
        return total;
    }

    public double median() { // false: action=removeMedian subject=medianWidth unrelated=runMacro
        List<Double> sorted = cells.stream().sorted().toList();
        int mid = sorted.size() / 2;
        return sorted.size() % 2 == 1 ? sorted.get(mid) : (sorted.get(mid - 1) + sorted.get(mid)) / 2;
    }

    public void sortDescending() { // false: opposite=sortAscending action=shuffleCells subject=sortHeaders unrelated=addComment
        cells.sort(Comparator.reverseOrder());
    }

    public void collapse() { // false: opposite=expand action=delete subject=collapseToolbar unrelated=importCsv
        hidden = true;
    }

    public void reveal() { // false: opposite=hide action=encrypt subject=revealPassword unrelated=checkFormula
        hidden = false;
    }

    public void widen(int pixels) { // false: opposite=narrow action=measureWidth subject=growHeight unrelated=saveCopy
        width += Math.abs(pixels);
    }

    public void negate() { // false: action=roundValues subject=negateFilter unrelated=freezePane
        cells.replaceAll(value -> -value);
    }

    public long countNegatives() { // false: opposite=countPositives action=removeNegatives subject=countBlanks unrelated=chooseFont
        return cells.stream().filter(value -> value < 0).count();
    }

    public void rename(String title) { // false: action=getHeader subject=renameFile unrelated=mergeCells
        header = title.strip();
    }

    public List<Double> runningTotals() { // false: action=clearTotals subject=runningProcesses unrelated=drawBorder
        List<Double> totals = new ArrayList<>();
        double total = 0;
        for (double cell : cells) {
            total += cell;
            totals.add(total);
        }
        return totals;
    }
}
