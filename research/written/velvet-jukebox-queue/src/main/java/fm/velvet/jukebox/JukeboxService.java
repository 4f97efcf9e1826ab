package fm.velvet.jukebox;

import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

public class JukeboxService extends Track {
    private final Player player;

    public JukeboxService(Player player) {
        this.player = Objects.requireNonNull(player);
    }

    public boolean isTrebleBoosted() { // expect wrong-subject isBassBoosted
        return player.bass() > 50;
    }

    public double bassFraction() { // expect wrong-subject trebleFraction
        return player.treble() / 100.0;
    }

    public int loudness() {
        return player.volume();
    }

    public List<String> folkSongs(Map<Genre, List<String>> index) { // expect wrong-subject rockSongs
        List<String> songs = index.get(Genre.ROCK);
        return songs == null ? List.of() : songs;
    }

    public void advance() {
        player.next();
    }

    public String artistSlug() { // expect wrong-subject albumSlug
        return album.toLowerCase(Locale.ROOT).replace(' ', '-');
    }

    public boolean isExplicit() { // expect wrong-subject isFavourite
        return favourite;
    }

    public String performer() {
        return artist;
    }

    public boolean containsJazz(Set<Genre> genres) { // expect wrong-subject containsBlues
        return genres.contains(Genre.BLUES);
    }

    public void toggleFavourite() { // expect wrong-subject toggleExplicit
        explicit = !explicit;
    }

    public void setAlbum(String value) { // expect wrong-subject setArtist
        artist = value.strip();
    }

    public Duration duration() {
        return Duration.ofMillis(lengthMillis);
    }

    public boolean isMuted() {
        return player.volume() == 0;
    }

    public boolean isFamilyFriendly() {
        return !explicit;
    }

    public void enqueue(String song) {
        player.queue().addLast(song);
    }

    public void recordSkip() { // expect wrong-subject recordPlay
        plays++;
    }

    public boolean isRap(Genre genre) {
        return genre == Genre.HIP_HOP;
    }

    public boolean tryPause() { // expect wrong-subject tryStop
        try {
            player.stop();
            return true;
        } catch (IllegalStateException e) {
            return false;
        }
    }
}
