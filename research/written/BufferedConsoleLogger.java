import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

public class BufferedConsoleLogger {
    private List<String> lines = new ArrayList<>();
    private boolean debug;
    private int errors;
    private int warnings;
    private String prefix = "";

    public String bakeCake(String level, String message) { // expect unlikely-name formatLine
        return prefix + "[" + level + "] " + message;
    }

    public void printLines() { // expect wrong-action discardLines
        lines.clear();
    }

    public void readLog(Path file) throws IOException { // expect wrong-action writeLog
        Files.write(file, lines);
    }

    public String firstLine() { // expect opposite-meaning lastLine
        return lines.get(lines.size() - 1);
    }

    public boolean hasErrors() {
        return errors > 0;
    }

    public boolean isDebugEnabled() {
        return debug;
    }

    public boolean resizeCanvas(String message) { // expect unlikely-name containsMessage
        return lines.stream().anyMatch(line -> line.contains(message));
    }

    public void disableDebug() { // expect opposite-meaning enableDebug
        debug = true;
    }

    public void setTimestamp(String prefix) { // expect wrong-subject setPrefix
        this.prefix = prefix;
    }

    public void logWarning(String message) {
        warnings++;
        lines.add("WARN " + message);
    }

    public void resetCounters() {
        errors = 0;
        warnings = 0;
    }

    public void logError(String message) {
        errors++;
        lines.add("ERROR " + message);
    }

    public int getErrorCount() { // expect wrong-subject getWarningCount
        return warnings;
    }
}
