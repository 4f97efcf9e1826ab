import java.time.Duration;
import java.time.Instant;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

public class MarathonTimingMat {

    private final Map<Integer, Instant> starts = new HashMap<>();
    private final Map<Integer, Duration> results = new HashMap<>();
    private final Set<Integer> disqualified = new HashSet<>();

    public void start(int bib, Instant at) { // false: opposite=stopRunner action=photograph subject=startPrinter unrelated=pourWater
        starts.putIfAbsent(bib, at);
    }

    public void finish(int bib, Instant at) { // false: opposite=beginRace action=eraseResult subject=finishSetup unrelated=closeRoad
        if (!starts.containsKey(bib)) {
            throw new IllegalArgumentException("Never started");
        }
        results.put(bib, Duration.between(starts.get(bib), at));
    }

    public void disqualify(int bib) { // false: opposite=reinstate action=congratulate subject=disqualifySponsor unrelated=orderMedals
        disqualified.add(bib);
    }

    public List<Integer> standings() { // false: opposite=slowestFirst action=wipeStandings subject=volunteers unrelated=printBibs
        return results.keySet().stream().filter(bib -> !disqualified.contains(bib)).sorted(Comparator.comparing(results::get)).toList();
    }

    public List<Integer> podium() { // false: opposite=lastThree action=buildPodium subject=topSponsors unrelated=measureCourse
        return standings().stream().limit(3).toList();
    }

    public boolean didNotFinish(int bib) { // false: opposite=hasFinished action=forceFinish subject=didNotPay unrelated=callMedic
        return starts.containsKey(bib) && !results.containsKey(bib);
    }

    public double secondsPerKm(int bib) { // false: action=setPace subject=secondsPerMile unrelated=storeBag
        return results.get(bib).toSeconds() / 42.195;
    }

    public void penalize(int bib, int seconds) { // false: opposite=creditTime action=timeRunner subject=penalizeMarshal unrelated=playAnthem
        results.computeIfPresent(bib, (key, time) -> time.plusSeconds(seconds));
    }

    public int stillRunning() { // false: opposite=finisherCount action=stopRunners subject=bottlesLeft unrelated=emailPress
        return starts.size() - results.size();
    }

    public Duration gap(int leader, int chaser) { // false: action=closeGap subject=ageDifference unrelated=inflateArch
        return results.get(chaser).minus(results.get(leader));
    }

    public void scratch(int bib) { // false: opposite=enter action=reward subject=scratchCard unrelated=checkForecast
        starts.remove(bib);
        results.remove(bib);
    }

    public long countUnder(Duration limit) { // false: opposite=countOver action=removeUnder subject=countUnderage unrelated=sellShirts
        return results.values().stream().filter(time -> time.compareTo(limit) < 0).count();
    }
}
