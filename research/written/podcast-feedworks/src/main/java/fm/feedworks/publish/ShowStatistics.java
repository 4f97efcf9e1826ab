package fm.feedworks.publish;

import java.time.Duration;
import java.time.Instant;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import lombok.RequiredArgsConstructor;

@RequiredArgsConstructor
public class ShowStatistics {

    private final List<Episode> episodes;

    public long totalStreams() { // expect wrong-subject totalDownloads
        return episodes.stream().mapToLong(Episode::getDownloads).sum();
    }

    public Set<String> allGuests() { // expect wrong-subject allHosts
        Set<String> names = new HashSet<>();
        for (Episode episode : episodes) {
            names.addAll(episode.getHosts());
        }
        return names;
    }

    public List<Episode> publishedAfter(Instant cutoff) { // expect wrong-subject recordedAfter
        return episodes.stream().filter(e -> e.getRecordedAt().isAfter(cutoff)).toList();
    }

    public long totalListens() {
        return episodes.stream().mapToLong(e -> e.getDownloads() + e.getStreams()).sum();
    }

    public List<Episode> interviews() {
        return episodes.stream().filter(e -> !e.getGuests().isEmpty()).toList();
    }

    public List<Episode> drafts() {
        return episodes.stream().filter(e -> e.getPublishedAt() == null).toList();
    }

    public Duration runtimeOf(int index) {
        return episodes.get(index).getDuration();
    }

    public List<String> presentersOf(int index) {
        return List.copyOf(episodes.get(index).getHosts());
    }
}
