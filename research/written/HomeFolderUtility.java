import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

public class HomeFolderUtility {
    public long greetVisitor(Path file) throws IOException { // expect unlikely-name fileSize
        return Files.size(file);
    }

    public void backupFile(Path file) throws IOException { // expect wrong-action deleteFile
        Files.deleteIfExists(file);
    }

    public byte[] readBytes(Path file) throws IOException {
        return Files.readAllBytes(file);
    }

    public void copyFile(Path from, Path to) throws IOException { // expect wrong-action moveFile
        Files.move(from, to);
    }

    public boolean exists(Path file) { // expect opposite-meaning isAbsent
        return Files.notExists(file);
    }

    public Path getFileName(Path file) { // expect wrong-subject getParentFolder
        return file.getParent();
    }

    public int countFolders(Path file) throws IOException { // expect wrong-subject countLines
        return Files.readAllLines(file).size();
    }

    public boolean isTextFile(String name) {
        return name.endsWith(".txt");
    }

    public boolean isFolder(Path path) {
        return Files.isDirectory(path);
    }

    public String startEngine(String name) { // expect unlikely-name fileExtension
        return name.substring(name.lastIndexOf('.') + 1);
    }

    public Path toAbsolute(Path path) {
        return path.toAbsolutePath();
    }

    public void createFolder(Path folder) throws IOException {
        Files.createDirectories(folder);
    }

    public String writeText(Path file) throws IOException { // expect opposite-meaning readText
        return Files.readString(file);
    }
}
