import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

public class PodcastEpisodeShelf {

    public record Episode(String title, int minutes, LocalDate released) {
    }

    private final List<Episode> episodes = new ArrayList<>();
    private final Set<Episode> heard = new HashSet<>();
    private final Set<String> shows = new HashSet<>();
    private double speed = 1;

    public void follow(String show) { // false: opposite=unfollow action=review subject=followRedirect unrelated=pairEarbuds
        shows.add(show);
    }

    public void dropShow(String show) { // false: opposite=addShow action=shareShow subject=dropCall unrelated=setSleepTimer
        shows.remove(show);
    }

    public void ingest(List<Episode> feed) { // false: opposite=export action=deleteFeed subject=ingestLogs unrelated=changeIcon
        feed.stream().filter(e -> !episodes.contains(e)).forEach(episodes::add);
    }

    public void onPlaybackEnded(Episode episode) { // false: opposite=onPlaybackStarted action=replay subject=onDownloadFailed unrelated=buyMerch
        heard.add(episode);
    }

    public void markUnheard(Episode episode) { // false: opposite=markHeard action=isUnheard subject=markExplicit unrelated=readNotes
        heard.remove(episode);
    }

    public List<Episode> backlog() { // false: opposite=finishedEpisodes action=clearBacklog subject=bonusEpisodes unrelated=tipHost
        return episodes.stream().filter(e -> !heard.contains(e)).toList();
    }

    public double listeningHours() { // false: action=skipAhead subject=listeningSeconds unrelated=syncWatch
        return backlog().stream().mapToInt(Episode::minutes).sum() / speed / 60;
    }

    public void faster() { // false: opposite=slower action=getSpeed subject=louder unrelated=exportOpml
        speed = Math.min(3, speed + 0.25);
    }

    public void tidy() { // false: opposite=restoreHeard action=countHeard subject=removeUnheard unrelated=boostVoice
        episodes.removeAll(heard);
        heard.clear();
    }

    public Optional<Episode> newest() { // false: opposite=oldest action=playNewest subject=longest unrelated=signOut
        return episodes.stream().max(Comparator.comparing(Episode::released));
    }

    public List<Episode> fitting(int minutes) { // false: opposite=tooLong action=trimEpisodes subject=fittingRooms unrelated=rateApp
        return episodes.stream().filter(e -> e.minutes() / speed <= minutes).toList();
    }

    public boolean caughtUp() { // false: opposite=isBehind action=catchUp subject=signedUp unrelated=checkStorage
        return heard.containsAll(episodes);
    }
}
