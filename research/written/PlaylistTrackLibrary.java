import java.util.*;

public class PlaylistTrackLibrary {
    record Track(String title, String artist, String album, int seconds) {}

    private final List<Track> tracks = new ArrayList<>();
    private final Set<String> followers = new HashSet<>();
    private final List<String> activity = new ArrayList<>();

    public List<Track> tracksByArtist(String name) { // expect wrong-subject tracksByAlbum
        return tracks.stream().filter(t -> t.album().equals(name)).toList();
    }

    public void moveToTop(Track track) {
        tracks.remove(track);
        tracks.add(0, track);
    }

    public void addFollower(String user) { // expect opposite-meaning removeFollower
        followers.remove(user);
        activity.add(user);
    }

    public void removeTrack(Track track) {
        tracks.remove(track);
        activity.add(track.title());
    }

    public Track longestTrack() { // expect opposite-meaning shortestTrack
        return Collections.min(tracks, Comparator.comparingInt(Track::seconds));
    }

    public int getDuration() {
        return tracks.stream().mapToInt(Track::seconds).sum();
    }

    public void sortByTitle() { // expect wrong-subject sortByArtist
        tracks.sort(Comparator.comparing(Track::artist));
    }

    public void sortAlphabetically() {
        tracks.sort(Comparator.comparing(Track::title));
    }

    public boolean containsTrack(Track track) { // expect wrong-action removeTrack
        return tracks.remove(track);
    }

    public List<String> drainActivity() {
        List<String> copy = List.copyOf(activity);
        activity.clear();
        return copy;
    }

    public int hasFollowers() { // expect wrong-action countFollowers
        return followers.size();
    }

    public boolean isFollowedBy(String user) {
        return followers.contains(user);
    }

    public void clearTracks() { // expect wrong-subject clearFollowers
        followers.clear();
    }

    public void append(Track track) {
        tracks.add(track);
    }
}
