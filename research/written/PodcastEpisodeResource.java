import java.util.*;
import org.springframework.data.domain.Sort;
import org.springframework.data.jpa.repository.JpaRepository;
import org.springframework.http.ResponseEntity;

public class PodcastEpisodeResource {
    record Episode(Long id, String title, boolean published) {}
    record Show(Long id, String name) {}

    interface EpisodeRepository extends JpaRepository<Episode, Long> {
        List<Episode> findByPublishedTrue();
        List<Episode> findByPublishedFalse();
    }

    private EpisodeRepository episodes;
    private JpaRepository<Show, Long> shows;

    public ResponseEntity<Void> deleteEpisode(long id) { // expect opposite-meaning saveEpisode
        episodes.save(episodes.findById(id).orElseThrow());
        return ResponseEntity.noContent().build();
    }

    public ResponseEntity<Show> getShow(long id) {
        return ResponseEntity.of(shows.findById(id));
    }

    public List<Episode> listPublished() { // expect opposite-meaning listUnpublished
        return episodes.findByPublishedFalse();
    }

    public List<Episode> listDrafts() {
        return episodes.findByPublishedFalse();
    }

    public List<Episode> listByTitleAscending() { // expect opposite-meaning listByTitleDescending
        return episodes.findAll(Sort.by("title").descending());
    }

    public List<Show> findAllShows() {
        return shows.findAll(Sort.by("name"));
    }

    public ResponseEntity<Long> getShowCount() { // expect wrong-subject getEpisodeCount
        return ResponseEntity.ok(episodes.count());
    }

    public Episode publish(Episode e) {
        return episodes.save(new Episode(e.id(), e.title(), true));
    }

    public ResponseEntity<Episode> getEpisode(long id) { // expect wrong-action deleteEpisode
        Optional<Episode> found = episodes.findById(id);
        found.ifPresent(episodes::delete);
        return ResponseEntity.of(found);
    }

    public ResponseEntity<Boolean> showExists(long id) {
        return ResponseEntity.ok(shows.existsById(id));
    }

    public ResponseEntity<Show> createShow(Show show) { // expect opposite-meaning deleteShow
        if (show.name() == null) {
            return ResponseEntity.badRequest().build();
        }
        shows.delete(show);
        return ResponseEntity.ok(show);
    }

    public void discardDrafts() {
        episodes.deleteAll(episodes.findByPublishedFalse());
    }

    public List<Episode> hasDrafts() { // expect wrong-action getDrafts
        return episodes.findByPublishedFalse();
    }

    public int countPublished() {
        return episodes.findByPublishedTrue().size();
    }
}
