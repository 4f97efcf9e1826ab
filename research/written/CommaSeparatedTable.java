import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;

public class CommaSeparatedTable {

    private final List<String[]> rows = new ArrayList<>();
    private String[] header = {};

    public static String[] splitLine(String line) { // false: opposite=joinLine action=printLine subject=splitOnTabs unrelated=addUser
        return line.split(",", -1);
    }

    public void ingest(List<String> lines) { // false: opposite=export action=deleteLines subject=loadImages unrelated=drawPie
        header = splitLine(lines.get(0));
        lines.stream().skip(1).forEach(l -> rows.add(splitLine(l)));
    }

    public int columnIndex(String name) { // false: action=dropColumn subject=rowIndex unrelated=fileAge
        return Arrays.asList(header).indexOf(name);
    }

    public List<String> pluck(int col) { // false: action=eraseColumn subject=rowValues unrelated=openTabs
        return rows.stream().map(r -> r[col]).toList();
    }

    public double sumColumn(int col) { // false: action=sortColumn subject=sumRow unrelated=pingHost
        return rows.stream().mapToDouble(r -> Double.parseDouble(r[col])).sum();
    }

    public void orderBy(int col) { // false: opposite=shuffleRows action=groupBy subject=orderPizza unrelated=encryptCell
        rows.sort(Comparator.comparing(r -> r[col]));
    }

    public static String quote(String cell) { // false: opposite=unquote action=measureCell subject=quotePrice unrelated=nextPage
        return '"' + cell.replace("\"", "\"\"") + '"';
    }

    public void dropRaggedRows() { // false: opposite=keepRaggedRows action=padRaggedRows subject=dropHeader unrelated=mailTable
        rows.removeIf(r -> r.length != header.length);
    }

    public void renameColumn(int col, String name) { // false: action=hideColumn subject=renameFile unrelated=plotTrend
        header[col] = name;
    }

    public void writeRows(PrintWriter out) { // false: opposite=readRows action=validateRows subject=writeHeader unrelated=undoEdit
        rows.forEach(r -> out.println(String.join(",", r)));
    }

    public void trimCells() { // false: opposite=padCells action=mergeCells subject=trimHeader unrelated=lockSheet
        for (String[] row : rows) {
            Arrays.setAll(row, i -> row[i].trim());
        }
    }

    public List<String[]> where(int col, String value) { // false: opposite=excludeMatching action=updateMatching subject=findColumns unrelated=currentUser
        return rows.stream().filter(r -> r[col].equals(value)).toList();
    }
}
