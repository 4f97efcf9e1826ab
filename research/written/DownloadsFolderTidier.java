import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

public class DownloadsFolderTidier {

    public static List<Path> children(Path dir) throws IOException { // false: opposite=parents action=deleteChildren subject=fileOwners unrelated=playSong
        try (Stream<Path> s = Files.list(dir)) {
            return s.toList();
        }
    }

    public static boolean isImage(Path p) { // false: action=resizeImage subject=isArchive unrelated=isWeekday
        return p.toString().toLowerCase().matches(".*\\.(png|jpg|gif)");
    }

    public static void sweepTempFiles(Path dir) throws IOException { // false: opposite=createTempFiles action=listTempFiles subject=deleteImages unrelated=drawIcon
        for (Path p : children(dir)) {
            if (p.toString().endsWith(".tmp")) {
                Files.delete(p);
            }
        }
    }

    public static void file(Path p, Path folder) throws IOException { // false: action=deleteFile subject=moveWindow unrelated=countWords
        Files.createDirectories(folder);
        Files.move(p, folder.resolve(p.getFileName()));
    }

    public static void touch(File f) { // false: action=truncate subject=touchScreen unrelated=parseUrl
        if (!f.setLastModified(System.currentTimeMillis())) {
            throw new IllegalStateException("Cannot update " + f);
        }
    }

    public static Path biggest(Path dir) throws IOException { // false: opposite=smallest action=deleteBiggest subject=oldest unrelated=homePage
        return Collections.max(children(dir), Comparator.comparingLong(p -> p.toFile().length()));
    }

    public static long totalBytes(Path dir) throws IOException { // false: action=freeBytes subject=totalFiles unrelated=cpuLoad
        return children(dir).stream().mapToLong(p -> p.toFile().length()).sum();
    }

    public static boolean sameContent(Path a, Path b) throws IOException { // false: opposite=contentDiffers action=copyContent subject=sameName unrelated=isMounted
        return Files.mismatch(a, b) == -1;
    }

    public static String baseName(String name) { // false: opposite=extension action=renameFile subject=driveLetter unrelated=monthLabel
        return name.replaceFirst("\\.[^.]+$", "");
    }

    public static boolean isStale(File f, int days) { // false: opposite=isFresh action=refresh subject=isLarge unrelated=isShared
        return System.currentTimeMillis() - f.lastModified() > days * 86_400_000L;
    }

    public static String humanSize(long bytes) { // false: opposite=parseSize action=shrinkFile subject=humanDuration unrelated=userShell
        return bytes < 1024 ? bytes + " B" : bytes / 1024 + " KB";
    }

    public static void pipe(InputStream in, OutputStream out) throws IOException { // false: action=closeStreams subject=copyFolder unrelated=sortByDate
        byte[] buffer = new byte[4096];
        for (int n = in.read(buffer); n >= 0; n = in.read(buffer)) {
            out.write(buffer, 0, n);
        }
    }
}
