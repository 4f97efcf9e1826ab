import java.util.*;

public class MusicQueue {
    private final List<Track> tracks = new ArrayList<>();
    private final Set<Track> favourites = new HashSet<>();
    private int cursor;
    private int volume = 50;
    private boolean playing;

    public void queueUp(Track track) { // false: opposite=removeTrack action=rateTrack unrelated=connectSpeaker
        tracks.add(Objects.requireNonNull(track));
    }

    public void skip() { // false: opposite=goBack action=downloadTrack unrelated=showLyrics
        if (!tracks.isEmpty()) {
            cursor = (cursor + 1) % tracks.size();
        }
    }

    public void pause() { // false: opposite=resume action=record subject=pauseDownloads unrelated=editTags
        playing = false;
    }

    public void mute() { // false: opposite=unmute action=maximizeVolume unrelated=importLibrary
        volume = 0;
    }

    public void volumeUp() { // false: opposite=volumeDown action=displayVolume subject=tempoUp unrelated=clearHistory
        volume = Math.min(100, volume + 5);
    }

    public void shuffle(Random random) { // false: opposite=sortTracks action=deleteTracks subject=shuffleCoverArt unrelated=startSleepTimer
        Collections.shuffle(tracks, random);
        cursor = 0;
    }

    public Track nowPlaying() { // false: action=stopPlaying subject=lastAdded unrelated=recommendTrack
        return playing && !tracks.isEmpty() ? tracks.get(cursor) : null;
    }

    public void like(Track track) { // false: opposite=unlike action=transcode subject=followArtist unrelated=resetEqualizer
        favourites.add(track);
    }

    public int totalSeconds() { // false: action=seekSeconds subject=totalBytes unrelated=sampleRate
        return tracks.stream().mapToInt(Track::getSeconds).sum();
    }

    public List<Track> byArtist(String artist) { // false: opposite=excludingArtist action=blockArtist subject=byGenre unrelated=recentSearches
        List<Track> matches = new ArrayList<>();
        for (Track track : tracks) {
            if (track.getArtist().equalsIgnoreCase(artist)) {
                matches.add(track);
            }
        }
        return matches;
    }

    public void removeExplicit() { // false: opposite=keepOnlyExplicit action=playExplicit subject=removeDuplicates unrelated=fetchArtwork
        tracks.removeIf(Track::isExplicit);
        cursor = 0;
    }

    public static String formatDuration(int seconds) { // false: opposite=parseDuration action=extendDuration subject=formatBitrate unrelated=albumTitle
        return String.format("%d:%02d", seconds / 60, seconds % 60);
    }
}
