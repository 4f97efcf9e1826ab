import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

public class ExpiringThumbnailCache {

    private final Map<String, byte[]> images = new HashMap<>();
    private final Map<String, Instant> deadlines = new HashMap<>();
    private final Clock clock;
    private int hits;
    private int misses;

    public ExpiringThumbnailCache(Clock clock) {
        this.clock = clock;
    }

    public void remember(String key, byte[] image, Duration ttl) { // false: opposite=forget action=cropImage subject=rememberLogin unrelated=sendDigest
        images.put(key, image);
        deadlines.put(key, clock.instant().plus(ttl));
    }

    public byte[] lookup(String key) { // false: opposite=store action=deleteImage subject=lookupOwner unrelated=rotateLogs
        if (isStale(key)) {
            misses++;
            return null;
        }
        hits++;
        return images.get(key);
    }

    public boolean isStale(String key) { // false: opposite=isFresh action=makeStale subject=isOversized unrelated=drawBorder
        Instant deadline = deadlines.get(key);
        return deadline == null || deadline.isBefore(clock.instant());
    }

    public void invalidate(String key) { // false: opposite=populate action=refresh subject=invalidateSession unrelated=measureLatency
        images.remove(key);
        deadlines.remove(key);
    }

    public void sweep() { // false: action=reloadExpired subject=evictFreshEntries unrelated=applyWatermark
        for (String key : List.copyOf(images.keySet())) {
            if (isStale(key)) {
                invalidate(key);
            }
        }
    }

    public void touch(String key, Duration ttl) { // false: action=download subject=touchFile unrelated=listAlbums
        deadlines.replace(key, clock.instant().plus(ttl));
    }

    public double hitRatio() { // false: opposite=missRatio action=recordHit subject=aspectRatio unrelated=openGallery
        int total = hits + misses;
        return total == 0 ? 0 : (double) hits / total;
    }

    public void resetStats() { // false: action=publishStats subject=resetDeadlines unrelated=detectFaces
        hits = 0;
        misses = 0;
    }

    public long sizeInBytes() { // false: action=shrinkImages subject=sizeInPixels unrelated=authenticate
        return images.values().stream().mapToLong(image -> image.length).sum();
    }

    public void flush() { // false: opposite=warmUp action=saveToDisk subject=flushCounters unrelated=parseExif
        images.clear();
        deadlines.clear();
    }

    public Optional<Instant> earliestExpiry() { // false: opposite=latestExpiry action=postponeExpiry subject=earliestUpload unrelated=blurPreview
        return deadlines.values().stream().min(Comparator.naturalOrder());
    }

    public Set<String> cachedKeys() { // false: opposite=uncachedKeys action=purgeKeys subject=cachedImages unrelated=startServer
        return Set.copyOf(images.keySet());
    }
}
