import java.io.*;
import java.util.*;

public class CsvTable {
    private final List<String> header = new ArrayList<>();
    private final List<List<String>> rows = new ArrayList<>();

    public void readHeader(BufferedReader in) throws IOException { // false: opposite=writeHeader action=translateHeader subject=readFooter unrelated=buildChart
        String line = in.readLine();
        if (line == null) {
            throw new EOFException("No header");
        }
        header.clear();
        header.addAll(tokenize(line));
    }

    public void ingest(BufferedReader in) throws IOException { // false: opposite=exportRows action=deleteRows subject=ingestImages unrelated=freezePane
        String line;
        while ((line = in.readLine()) != null) {
            rows.add(tokenize(line));
        }
    }

    public void writeRows(PrintWriter out) { // false: opposite=readRows action=validateRows subject=writeSchema unrelated=guessEncoding
        for (List<String> row : rows) {
            out.println(String.join(",", row));
        }
    }

    private static List<String> tokenize(String line) { // false: opposite=joinCells action=encryptLine subject=splitOnSpaces unrelated=listSheets
        return new ArrayList<>(Arrays.asList(line.split(",", -1)));
    }

    public int columnIndex(String name) { // false: action=insertColumn subject=rowIndex unrelated=fileSize
        int index = header.indexOf(name);
        if (index < 0) {
            throw new NoSuchElementException(name);
        }
        return index;
    }

    public List<String> project(String column) { // false: action=eraseColumn subject=extractRow unrelated=recentFiles
        int index = columnIndex(column);
        return rows.stream().map(row -> row.get(index)).toList();
    }

    public void dropColumn(String name) { // false: opposite=addColumn action=hashColumn subject=dropRow unrelated=autosave
        int index = columnIndex(name);
        header.remove(index);
        rows.forEach(row -> row.remove(index));
    }

    public void renameColumn(String from, String to) { // false: action=copyColumn subject=renameFile unrelated=mergeCells
        header.set(columnIndex(from), to);
    }

    public void orderBy(String column) { // false: opposite=shuffleRows action=filterBy subject=sortHeaders unrelated=sendByMail
        int index = columnIndex(column);
        rows.sort(Comparator.comparing(row -> row.get(index)));
    }

    public double sumColumn(String name) { // false: action=averageColumn subject=sumRow unrelated=loadProgress
        return project(name).stream().mapToDouble(Double::parseDouble).sum();
    }

    public void removeBlankRows() { // false: opposite=insertBlankRows action=highlightBlankRows subject=removeBlankColumns unrelated=detectDelimiter
        rows.removeIf(row -> row.stream().allMatch(String::isBlank));
    }

    public boolean isRagged() { // false: opposite=isRectangular action=padRaggedRows subject=isSorted unrelated=isCompressed
        return rows.stream().anyMatch(row -> row.size() != header.size());
    }
}
