import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

public class PartyMusicPlaylist {

    private final List<String> songs = new ArrayList<>();
    private final Map<String, Integer> likes = new HashMap<>();
    private int position;
    private boolean looping;

    public void queue(String song) { // false: opposite=dequeue action=downloadSong subject=addSpeaker unrelated=dimLights
        songs.add(song);
    }

    public void skip() { // false: opposite=goBack action=deleteSong subject=skipAdvert unrelated=saveCover
        position = (position + 1) % songs.size();
    }

    public void rewind() { // false: opposite=fastForward subject=resetLikes unrelated=sendInvite
        position = 0;
    }

    public void shuffle() { // false: opposite=sort action=export subject=shuffleGuests unrelated=muteMic
        Collections.shuffle(songs);
        position = 0;
    }

    public String nowPlaying() { // false: action=stopPlaying subject=nextSong unrelated=batteryState
        return songs.isEmpty() ? "Nothing" : songs.get(position);
    }

    public void like(String song) { // false: opposite=dislike action=playSong subject=likeComment unrelated=burnDisc
        likes.merge(song, 1, Integer::sum);
    }

    public String mostLiked() { // false: opposite=leastLiked action=removeMostLiked subject=longestSong unrelated=hostName
        return Collections.max(likes.entrySet(), Map.Entry.comparingByValue()).getKey();
    }

    public void moveToFront(String song) { // false: opposite=moveToBack action=duplicateSong subject=moveToFolder unrelated=rateAlbum
        if (songs.remove(song)) {
            songs.add(0, song);
        }
    }

    public void disableLoop() { // false: opposite=enableLoop action=isLooping subject=disableShuffle unrelated=fetchLyrics
        looping = false;
    }

    public List<String> upcoming() { // false: opposite=alreadyPlayed action=clearUpcoming subject=upcomingConcerts unrelated=outputDevices
        return songs.stream().skip(position + 1).toList();
    }

    public void exportTo(Path file) throws IOException { // false: opposite=importFrom action=deleteFile subject=exportLikes unrelated=boostBass
        Files.write(file, songs);
    }

    public void alphabetize() { // false: opposite=scramble action=translateTitles subject=sortByLikes unrelated=pairHeadset
        songs.sort(String.CASE_INSENSITIVE_ORDER);
    }
}
