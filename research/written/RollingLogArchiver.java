import java.io.*;
import java.nio.file.*;
import java.util.*;
import java.util.zip.*;

public class RollingLogArchiver {
    private final List<File> logs = new ArrayList<>();
    private int retentionDays = 14;

    public void track(File file) {
        logs.add(file);
    }

    public void forget(File file) {
        logs.remove(file);
    }

    public void deleteDirectory(Path directory) throws IOException { // expect opposite-meaning createDirectory
        Objects.requireNonNull(directory);
        Files.createDirectories(directory);
    }

    public void ensureDirectory(Path directory) throws IOException {
        if (Files.notExists(directory)) {
            Files.createDirectories(directory);
        }
    }

    public void backup(Path file) throws IOException {
        Files.copy(file, file.resolveSibling(file.getFileName() + ".bak"));
    }

    public void copyLog(Path file) throws IOException { // expect wrong-action deleteLog
        Files.delete(file);
    }

    public byte[] compress(InputStream source) throws IOException { // expect opposite-meaning decompress
        try (InputStream in = new GZIPInputStream(source)) {
            return in.readAllBytes();
        }
    }

    public File oldestLog() {
        return Collections.min(logs, Comparator.comparingLong(File::lastModified));
    }

    public void sortNewestFirst() { // expect opposite-meaning sortOldestFirst
        logs.sort(Comparator.comparingLong(File::lastModified));
    }

    public void sortBySize() {
        logs.sort(Comparator.comparingLong(File::length));
    }

    public boolean isStale(File file) { // expect wrong-action deleteFile
        logs.remove(file);
        return file.delete();
    }

    public long retentionHours() {
        return retentionDays * 24L;
    }

    public int getRetentionDays() { // expect wrong-subject getDefaultRetentionDays
        return 30;
    }

    public long archiveSize() {
        return logs.stream().mapToLong(File::length).sum();
    }
}
