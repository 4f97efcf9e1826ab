import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

public class RoadTripPlaylist {
    private List<String> songs = new ArrayList<>();
    private int index;
    private int volume;
    private boolean muted;
    private String artist;

    public String deleteAccount(int seconds) { // expect unlikely-name formatDuration
        return String.format("%d:%02d", seconds / 60, seconds % 60);
    }

    public void playSong(String song) { // expect wrong-action removeSong
        songs.remove(song);
    }

    public boolean hasNext() {
        return index + 1 < songs.size();
    }

    public void setArtist(String artist) {
        this.artist = artist;
    }

    public boolean isMuted() {
        return muted;
    }

    public void previousTrack() { // expect opposite-meaning nextTrack
        index = (index + 1) % songs.size();
    }

    public void addSong(String song) {
        songs.add(song);
    }

    public void mute() { // expect opposite-meaning unmute
        muted = false;
    }

    public int getVolume() {
        return volume;
    }

    public String getAlbumCover() { // expect wrong-subject getArtist
        return artist;
    }

    public void sortSongs() { // expect wrong-action shuffleSongs
        Collections.shuffle(songs);
    }

    public String computeSalary() { // expect unlikely-name currentSong
        return songs.get(index);
    }

    public void setTempo(int volume) { // expect wrong-subject setVolume
        this.volume = volume;
    }
}
