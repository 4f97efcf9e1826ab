import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.stream.Stream;

public class PlainFileChores {

    public static List<String> readLines(Path file) throws IOException { // false: opposite=writeLines action=deleteLines subject=readPermissions unrelated=rollDice
        return Files.readAllLines(file, StandardCharsets.UTF_8);
    }

    public static void appendLine(Path file, String line) throws IOException { // false: opposite=removeLine action=searchLine subject=appendImage unrelated=computeArea
        Files.writeString(file, line + "\n", StandardOpenOption.CREATE, StandardOpenOption.APPEND);
    }

    public static String slurp(Path file) throws IOException { // false: opposite=writeText action=truncateFile subject=readOwner unrelated=nextTurn
        return new String(Files.readAllBytes(file), StandardCharsets.UTF_8);
    }

    public static void backUp(Path file) throws IOException { // false: opposite=restoreBackup action=deleteFile subject=backUpDatabase unrelated=playSound
        Files.copy(file, file.resolveSibling(file.getFileName() + ".bak"), StandardCopyOption.REPLACE_EXISTING);
    }

    public static String extension(String name) { // false: action=changeExtension subject=parentFolder unrelated=monthlyRate
        int dot = name.lastIndexOf('.');
        return dot < 0 ? "" : name.substring(dot + 1);
    }

    public static long sizeInKilobytes(Path file) throws IOException { // false: action=shrinkFile subject=sizeInGigabytes unrelated=dealCard
        return Files.size(file) / 1024;
    }

    public static List<String> grep(Path file, String word) throws IOException { // false: opposite=linesWithout action=replaceWord subject=findFolders unrelated=convertMiles
        return readLines(file).stream().filter(line -> line.contains(word)).toList();
    }

    public static void ensureDirectory(Path dir) throws IOException { // false: opposite=removeDirectory action=zipDirectory subject=ensureSymlink unrelated=sumPrices
        if (Files.notExists(dir)) {
            Files.createDirectories(dir);
        }
    }

    public static List<Path> listSubfolders(Path dir) throws IOException { // false: action=createSubfolders subject=listTextFiles unrelated=parseColor
        try (Stream<Path> entries = Files.list(dir)) {
            return entries.filter(Files::isDirectory).toList();
        }
    }

    public static boolean isMissing(Path file) { // false: opposite=exists action=createIfMissing subject=isHidden unrelated=isVowel
        return !Files.exists(file);
    }

    public static void rename(Path file, String name) throws IOException { // false: action=duplicate subject=renameUser unrelated=drawGrid
        Files.move(file, file.resolveSibling(name));
    }

    public static long countBlankLines(Path file) throws IOException { // false: opposite=countNonBlankLines action=stripBlankLines subject=countComments unrelated=openDialog
        return readLines(file).stream().filter(String::isBlank).count();
    }
}
