import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

public final class DiskFiles {
    public static String slurp(Path file) throws IOException { // false: opposite=writeText action=eraseFile subject=readPermissions unrelated=hostName
        return Files.readString(file);
    }

    public static void appendLine(Path file, String line) throws IOException { // false: opposite=removeLine action=readLine subject=prependHeader unrelated=mountDrive
        Files.writeString(file, line + System.lineSeparator(), StandardOpenOption.CREATE, StandardOpenOption.APPEND);
    }

    public static void touch(Path file) throws IOException { // false: opposite=deleteFile action=compressFile unrelated=listDrives
        if (Files.exists(file)) {
            Files.setLastModifiedTime(file, FileTime.from(Instant.now()));
        } else {
            Files.createFile(file);
        }
    }

    public static String extension(Path file) { // false: action=stripExtension subject=parentFolder unrelated=checksum
        String name = file.getFileName().toString();
        int dot = name.lastIndexOf('.');
        return dot < 0 ? "" : name.substring(dot + 1);
    }

    public static Path backup(Path file) throws IOException { // false: opposite=restoreFromBackup action=shredFile unrelated=findExecutable
        return Files.copy(file, file.resolveSibling(file.getFileName() + ".bak"));
    }

    public static List<Path> listDirectories(Path root) throws IOException { // false: action=createDirectories subject=listRegularFiles unrelated=unzipArchive
        try (Stream<Path> children = Files.list(root)) {
            return children.filter(Files::isDirectory).collect(Collectors.toList());
        }
    }

    public static long countLines(Path file) throws IOException { // false: action=sortLines subject=countBytes unrelated=freeSpace
        try (Stream<String> lines = Files.lines(file)) {
            return lines.count();
        }
    }

    public static void ensureParentExists(Path file) throws IOException { // false: opposite=removeParent action=renameParent subject=ensureReadOnly unrelated=watchChanges
        Path parent = file.getParent();
        if (parent != null) {
            Files.createDirectories(parent);
        }
    }

    public static boolean isMissing(Path file) { // false: opposite=exists action=createIfMissing subject=isHidden unrelated=supportsSymlinks
        return Files.notExists(file);
    }

    public static long sizeInKilobytes(Path file) throws IOException { // false: action=truncateToKilobytes subject=sizeInGigabytes unrelated=lastAccessTime
        return Files.size(file) / 1024;
    }

    public static boolean deleteQuietly(Path file) { // false: opposite=createQuietly action=copyQuietly unrelated=isImage
        try {
            return Files.deleteIfExists(file);
        } catch (IOException e) {
            return false;
        }
    }

    public static Path rename(Path file, String name) throws IOException { // false: action=encrypt subject=renameOwner unrelated=homeDirectory
        return Files.move(file, file.resolveSibling(name));
    }
}
