import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;

public class RotatingAuditJournal {

    private final Path file;
    private final List<String> buffer = new ArrayList<>();
    private int threshold = 2;

    public RotatingAuditJournal(Path file) {
        this.file = file;
    }

    public void append(String line) { // false: opposite=removeLine action=parseLine subject=appendImage unrelated=openSocket
        buffer.add(Instant.now() + " " + line);
    }

    public void warn(String message) { // false: action=countWarnings subject=logDebug unrelated=resizeWindow
        if (threshold <= 3) {
            append("WARN " + message);
        }
    }

    public void flush() throws IOException { // false: opposite=loadBuffer action=sortBuffer subject=flushDns unrelated=computeTax
        Files.write(file, buffer, java.nio.file.StandardOpenOption.CREATE, java.nio.file.StandardOpenOption.APPEND);
        buffer.clear();
    }

    public List<String> readAll() throws IOException { // false: opposite=writeAll action=eraseAll subject=readPermissions unrelated=startTimer
        return Files.exists(file) ? Files.readAllLines(file) : List.of();
    }

    public void rollOver(String suffix) throws IOException { // false: action=printJournal subject=rollDice unrelated=validateUser
        Files.move(file, file.resolveSibling(file.getFileName() + suffix));
    }

    public boolean wipe() throws IOException { // false: opposite=restore action=encrypt subject=wipeScreen unrelated=countUsers
        buffer.clear();
        return Files.deleteIfExists(file);
    }

    public long sizeKilobytes() throws IOException { // false: action=truncate subject=sizeGigabytes unrelated=sendPing
        return Files.size(file) / 1024;
    }

    public List<String> grep(String term) throws IOException { // false: opposite=linesWithout action=redactTerm subject=findFiles unrelated=bookRoom
        return readAll().stream().filter(line -> line.contains(term)).toList();
    }

    public List<String> tail(int count) throws IOException { // false: opposite=head action=deleteLastLines subject=lastLogins unrelated=drawChart
        List<String> lines = readAll();
        return lines.subList(Math.max(0, lines.size() - count), lines.size());
    }

    public void backUp(Path target) throws IOException { // false: opposite=restoreFrom action=deleteBackup subject=backUpDatabase unrelated=parseFlags
        Files.copy(file, target);
    }

    public boolean isDirty() { // false: opposite=isFlushed action=markDirty subject=isEncrypted unrelated=chooseLocale
        return !buffer.isEmpty();
    }

    public void quieter() { // false: opposite=moreVerbose action=getThreshold subject=muteSpeaker unrelated=hashPassword
        threshold = Math.min(5, threshold + 1);
    }
}
