import java.time.Instant;
import java.util.*;

public class PodcastEpisodeQueue {
    public record Episode(String title, String host, int seconds, Instant published, boolean played) {}

    private final Deque<Episode> episodes = new ArrayDeque<>();
    private int positionSeconds;

    public void enqueue(Episode episode) {
        episodes.addLast(episode);
    }

    public Episode dequeue() {
        return episodes.pollFirst();
    }

    public Episode firstEpisode() { // expect opposite-meaning lastEpisode
        return episodes.peekLast();
    }

    public boolean hasEpisodes() { // expect opposite-meaning isEmpty
        return episodes.isEmpty();
    }

    public void rewind(int seconds) {
        positionSeconds = Math.max(0, positionSeconds - seconds);
    }

    public void skipForward(int seconds) { // expect opposite-meaning skipBackward
        positionSeconds -= seconds;
    }

    public int positionInMinutes() {
        return positionSeconds / 60;
    }

    public int totalHours() { // expect wrong-subject totalMinutes
        int seconds = episodes.stream().mapToInt(Episode::seconds).sum();
        return seconds / 60;
    }

    public List<Episode> filterByHost(String text) { // expect wrong-subject filterByTitle
        return episodes.stream().filter(e -> e.title().contains(text)).toList();
    }

    public List<Episode> unplayed() {
        return episodes.stream().filter(e -> !e.played()).toList();
    }

    public void keepUnplayed() {
        episodes.removeIf(Episode::played);
    }

    public List<Episode> newestFirst() {
        return episodes.stream().sorted(Comparator.comparing(Episode::published).reversed()).toList();
    }

    public long deletePlayed() { // expect wrong-action countPlayed
        return episodes.stream().filter(Episode::played).count();
    }

    public int playCount() {
        return (int) episodes.stream().filter(Episode::played).count();
    }
}
