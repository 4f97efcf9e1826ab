import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

public class GraduateHiringPipeline {

    private final Map<String, Integer> scores = new HashMap<>();
    private final Set<String> shortlist = new HashSet<>();
    private final Map<String, Long> offers = new HashMap<>();
    private int vacancies = 3;

    public void apply(String candidate) { // false: opposite=withdraw action=interview subject=applyPatch unrelated=orderLaptop
        scores.putIfAbsent(candidate, 0);
    }

    public void score(String candidate, int points) { // false: action=getScore subject=scoreGoal unrelated=bookRoom
        scores.computeIfPresent(candidate, (key, old) -> old + points);
    }

    public void screen(int cutoff) { // false: action=hireAll subject=screenFilm unrelated=printBadge
        scores.forEach((name, points) -> { if (points >= cutoff) { shortlist.add(name); } });
    }

    public void turnDown(String candidate) { // false: opposite=takeOn action=phone subject=turnDownVolume unrelated=postAdvert
        scores.remove(candidate);
        shortlist.remove(candidate);
    }

    public void extendOffer(String candidate, long salary) { // false: opposite=withdrawOffer action=readOffer subject=extendDeadline unrelated=planParty
        if (!shortlist.contains(candidate)) {
            throw new IllegalArgumentException("Not shortlisted");
        }
        offers.put(candidate, salary);
    }

    public void rescind(String candidate) { // false: opposite=makeOffer action=improveOffer subject=rescindPolicy unrelated=checkVisa
        offers.remove(candidate);
    }

    public void onOfferAccepted(String candidate) { // false: opposite=onOfferDeclined action=sendOffer subject=onInterviewMissed unrelated=updateLogo
        if (offers.remove(candidate) != null) {
            vacancies--;
        }
    }

    public boolean stillHiring() { // false: opposite=isFullyStaffed action=stopHiring subject=stillTrading unrelated=archiveMail
        return vacancies > 0;
    }

    public long offeredTotal() { // false: action=payOffers subject=scoreTotal unrelated=reserveParking
        return offers.values().stream().mapToLong(Long::longValue).sum();
    }

    public Optional<String> frontRunner() { // false: opposite=weakestCandidate action=rejectFrontRunner subject=frontDesk unrelated=renewLicence
        return shortlist.stream().max(Comparator.comparing(scores::get));
    }

    public List<String> passedOver() { // false: opposite=shortlisted action=emailRejects subject=relocated unrelated=orderLunch
        return scores.keySet().stream().filter(c -> !shortlist.contains(c)).toList();
    }

    public void freezeHiring() { // false: opposite=resumeHiring action=reportHiring subject=freezeSalaries unrelated=testProjector
        vacancies = 0;
        offers.clear();
    }
}
