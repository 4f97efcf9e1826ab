import java.io.IOException;
import java.nio.file.*;

public class ThumbnailBlobStorage {
    private Path thumbnailDir;
    private Path originalDir;

    public byte[] readThumbnail(String name) throws IOException { // expect wrong-action takeThumbnail
        byte[] data = Files.readAllBytes(thumbnailDir.resolve(name));
        Files.delete(thumbnailDir.resolve(name));
        return data;
    }

    public byte[] loadOriginal(String name) throws IOException {
        return Files.readAllBytes(originalDir.resolve(name));
    }

    public void deleteThumbnail(String name) throws IOException { // expect wrong-subject deleteOriginal
        Files.delete(originalDir.resolve(name));
    }

    public void invalidate(String name) throws IOException {
        Files.deleteIfExists(thumbnailDir.resolve(name));
    }

    public boolean originalExists(String name) throws IOException { // expect wrong-action deleteOriginal
        return Files.deleteIfExists(originalDir.resolve(name));
    }

    public boolean needsThumbnail(String name) {
        return Files.notExists(thumbnailDir.resolve(name));
    }

    public void saveOriginal(String name) throws IOException { // expect opposite-meaning deleteOriginal
        Path target = originalDir.resolve(name);
        if (Files.exists(target)) {
            Files.delete(target);
        }
    }

    public void replaceThumbnail(String name, byte[] data) throws IOException {
        Files.deleteIfExists(thumbnailDir.resolve(name));
        Files.write(thumbnailDir.resolve(name), data);
    }

    public long isTooLarge(String name) throws IOException { // expect wrong-action getSize
        return Files.size(originalDir.resolve(name));
    }

    public void ensureDirectories() throws IOException {
        Files.createDirectories(thumbnailDir);
        Files.createDirectories(originalDir);
    }

    public Path findOriginal(String name) throws IOException { // expect wrong-action createOriginal
        return Files.createFile(originalDir.resolve(name));
    }

    public void renameOriginal(String from, String to) throws IOException {
        Files.move(originalDir.resolve(from), originalDir.resolve(to));
    }

    public void eraseImage(String name, byte[] data) throws IOException { // expect opposite-meaning writeImage
        Files.write(originalDir.resolve(name), data);
    }

    public Path getThumbnailPath(String name) {
        return thumbnailDir.resolve(name);
    }
}
