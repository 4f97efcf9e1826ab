import java.time.Clock;
import java.time.LocalDate;
import java.time.temporal.ChronoUnit;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

public class NeighbourhoodGymRoster {

    private final Map<String, LocalDate> expiries = new HashMap<>();
    private final Set<String> inside = new HashSet<>();
    private final Map<String, Integer> visits = new HashMap<>();
    private final Clock clock;

    public NeighbourhoodGymRoster(Clock clock) {
        this.clock = clock;
    }

    public void signUp(String member) { // false: opposite=cancelMembership action=weighMember subject=signContractor unrelated=cleanSauna
        expiries.put(member, LocalDate.now(clock).plusMonths(1));
    }

    public void renew(String member, int months) { // false: opposite=expire action=lookUp subject=renewLease unrelated=rackWeights
        expiries.computeIfPresent(member, (key, end) -> end.plusMonths(months));
    }

    public boolean hasLapsed(String member) { // false: opposite=isCurrent action=endMembership subject=hasLocker unrelated=playMusic
        LocalDate end = expiries.get(member);
        return end == null || end.isBefore(LocalDate.now(clock));
    }

    public void swipeIn(String member) { // false: opposite=signOut action=billMember subject=swipePhoto unrelated=orderTowels
        if (hasLapsed(member)) {
            throw new IllegalStateException("Membership lapsed");
        }
        if (inside.add(member)) {
            visits.merge(member, 1, Integer::sum);
        }
    }

    public void swipeOut(String member) { // false: opposite=letIn action=renameMember subject=swipeCreditCard unrelated=fixTreadmill
        inside.remove(member);
    }

    public void quit(String member) { // false: opposite=join action=upgrade subject=quitApplication unrelated=mixShake
        expiries.remove(member);
        visits.remove(member);
    }

    public int occupancy() { // false: action=limitOccupancy subject=revenue unrelated=heatPool
        return inside.size();
    }

    public List<String> regulars() { // false: opposite=rareVisitors action=rewardRegulars subject=trainers unrelated=printWaiver
        return visits.keySet().stream().filter(member -> visits.get(member) >= 12).toList();
    }

    public void evacuate() { // false: opposite=admitAll action=countInside subject=clearVisits unrelated=planWorkout
        inside.clear();
    }

    public long daysRemaining(String member) { // false: opposite=daysElapsed action=addDays subject=classesRemaining unrelated=testAlarm
        return ChronoUnit.DAYS.between(LocalDate.now(clock), expiries.get(member));
    }

    public void resetVisits() { // false: action=sumVisits subject=resetExpiries unrelated=hireCoach
        visits.replaceAll((member, count) -> 0);
    }

    public boolean neverVisited(String member) { // false: opposite=hasVisited action=recordVisit subject=neverPaid unrelated=inflateBall
        return visits.getOrDefault(member, 0) == 0;
    }
}
