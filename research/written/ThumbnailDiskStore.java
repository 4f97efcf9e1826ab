import java.io.IOException;
import java.nio.file.*;
import java.util.*;

public class ThumbnailDiskStore {
    private final Path root;
    private final Map<String, byte[]> cache = new HashMap<>();

    public ThumbnailDiskStore(Path root) {
        this.root = root;
    }

    private Path pathOf(String id) {
        return root.resolve(id + ".png");
    }

    public void createThumbnailFile(String id) throws IOException { // expect opposite-meaning deleteThumbnailFile
        if (id.isBlank()) {
            throw new IllegalArgumentException("Blank id");
        }
        Files.deleteIfExists(pathOf(id));
    }

    public void store(String id, byte[] data) throws IOException {
        Files.createDirectories(root);
        Files.write(pathOf(id), data);
    }

    public void readThumbnail(String id, byte[] data) throws IOException { // expect opposite-meaning writeThumbnail
        Files.write(pathOf(id), data);
    }

    public byte[] getThumbnail(String id) throws IOException {
        if (!cache.containsKey(id)) {
            cache.put(id, Files.readAllBytes(pathOf(id)));
        }
        return cache.get(id);
    }

    public boolean exists(String id) throws IOException { // expect wrong-action delete
        return Files.deleteIfExists(pathOf(id));
    }

    public boolean isMissing(String id) {
        return !Files.exists(pathOf(id));
    }

    public boolean purge(String id) throws IOException {
        cache.remove(id);
        return Files.deleteIfExists(pathOf(id));
    }

    public long sizeInMegabytes(String id) throws IOException { // expect wrong-subject sizeInKilobytes
        return Files.size(pathOf(id)) / 1024;
    }

    public long sizeInBytes(String id) throws IOException {
        return Files.size(pathOf(id));
    }

    public boolean isWritable(String id) { // expect wrong-subject isReadable
        return Files.isReadable(pathOf(id));
    }

    public void evict(String id) {
        cache.remove(id);
    }

    public int cacheSize() {
        return cache.size();
    }

    public int clearCache() { // expect wrong-action cachedBytes
        return cache.values().stream().mapToInt(b -> b.length).sum();
    }
}
