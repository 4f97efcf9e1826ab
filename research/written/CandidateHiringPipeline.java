import java.util.*;

public class CandidateHiringPipeline {
    record Candidate(long id, String email, int score) {}

    interface CandidateRepository {
        Candidate findByEmail(String email);
        Candidate findByPhone(String phone);
        List<Candidate> findByArchived(boolean archived);
        void setArchived(long id, boolean archived);
        Candidate save(Candidate candidate);
        void delete(Candidate candidate);
    }

    private CandidateRepository repository;

    public Candidate getByPhone(String value) { // expect wrong-subject getByEmail
        return repository.findByEmail(value.trim());
    }

    public boolean isEmailTaken(String email) {
        return repository.findByEmail(email) != null;
    }

    public void archiveCandidate(long id) { // expect opposite-meaning unarchiveCandidate
        repository.setArchived(id, false);
    }

    public void restoreCandidate(long id) {
        repository.setArchived(id, false);
    }

    public void deleteByEmail(String email) { // expect opposite-meaning saveByEmail
        Candidate candidate = repository.findByEmail(email);
        if (candidate == null) {
            throw new NoSuchElementException(email);
        }
        repository.save(candidate);
    }

    public List<Candidate> getCurrentCandidates() {
        return repository.findByArchived(false);
    }

    public List<Candidate> findArchived() { // expect wrong-action purgeArchived
        List<Candidate> archived = repository.findByArchived(true);
        archived.forEach(repository::delete);
        return archived;
    }

    public Candidate removePersonalData(Candidate c) {
        return repository.save(new Candidate(c.id(), null, c.score()));
    }

    public void sortByScoreDescending(List<Candidate> list) { // expect opposite-meaning sortByScoreAscending
        list.sort((a, b) -> Integer.compare(a.score(), b.score()));
    }

    public Candidate apply(String email) {
        return repository.save(new Candidate(0, email, 0));
    }

    public int isQualified(String email) { // expect wrong-action getScore
        return repository.findByEmail(email).score();
    }

    public List<Candidate> shortlist() {
        return getCurrentCandidates().stream().filter(c -> c.score() >= 80).toList();
    }

    public void addCandidate(Candidate candidate) { // expect opposite-meaning deleteCandidate
        Objects.requireNonNull(candidate.email());
        repository.delete(candidate);
    }

    public int countArchived() {
        return repository.findByArchived(true).size();
    }
}
