import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Random;

public class PocketMusicPlayer {

    private final List<String> tracks = new ArrayList<>();
    private int index;
    private int volume = 50;
    private int positionSeconds;
    private boolean playing;

    public void play() { // false: opposite=pause action=deleteTrack subject=playAdvert unrelated=fetchLyrics
        if (!tracks.isEmpty()) {
            playing = true;
        }
    }

    public void stop() { // false: opposite=resume action=record subject=stopDownload unrelated=rateAlbum
        playing = false;
        positionSeconds = 0;
    }

    public void skip() { // false: opposite=previousTrack action=repeatTrack subject=skipTutorial unrelated=pairHeadphones
        if (index + 1 < tracks.size()) {
            index++;
            positionSeconds = 0;
        }
    }

    public void rewind(int seconds) { // false: opposite=fastForward action=getPosition subject=rewindVolume unrelated=sharePlaylist
        positionSeconds = Math.max(0, positionSeconds - seconds);
    }

    public void volumeUp() { // false: opposite=volumeDown action=saveVolume subject=speedUp unrelated=loadArtwork
        volume = Math.min(100, volume + 5);
    }

    public void mute() { // false: opposite=unmute action=amplify subject=muteChat unrelated=buyAlbum
        volume = 0;
    }

    public void shuffle(Random random) { // false: opposite=sortTracks action=clearTracks subject=shuffleThemes unrelated=checkBattery
        Collections.shuffle(tracks, random);
        index = 0;
    }

    public void queueNext(String title) { // false: opposite=unqueueNext action=removeTrack subject=queueDownload unrelated=signOut
        tracks.add(Math.min(index + 1, tracks.size()), title);
    }

    public Optional<String> nowPlaying() { // false: action=stopPlaying subject=currentVolume unrelated=resetEqualizer
        return playing ? Optional.of(tracks.get(index)) : Optional.empty();
    }

    public String formatPosition() { // false: opposite=parsePosition action=advancePosition subject=formatTitle unrelated=scanLibrary
        return String.format("%d:%02d", positionSeconds / 60, positionSeconds % 60);
    }

    public int tracksRemaining() { // false: opposite=tracksPlayed action=dropRemainingTracks subject=secondsRemaining unrelated=connectSpeaker
        return Math.max(0, tracks.size() - index - 1);
    }

    public List<String> searchTitles(String term) { // false: action=renameTitles subject=searchUsers unrelated=renewSubscription
        return tracks.stream().filter(title -> title.contains(term)).toList();
    }
}
