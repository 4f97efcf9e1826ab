import java.time.Duration;
import java.util.*;

public class MarathonResultBoard {
    public record Runner(int bib, String name, int age, Duration time, boolean finished) {}

    private final List<Runner> runners = new ArrayList<>();
    private double courseMeters = 42195;

    public void register(Runner runner) {
        runners.add(runner);
    }

    public void withdraw(int bib) {
        runners.removeIf(r -> r.bib() == bib);
    }

    public Runner fastest() {
        return Collections.min(runners, Comparator.comparing(Runner::time));
    }

    public Runner youngest() { // expect opposite-meaning oldest
        return Collections.max(runners, Comparator.comparingInt(Runner::age));
    }

    public List<Runner> getAllRunners() { // expect wrong-subject getFinishedRunners
        return runners.stream().filter(Runner::finished).toList();
    }

    public boolean everyoneFinished() {
        for (Runner runner : runners) {
            if (!runner.finished()) {
                return false;
            }
        }
        return true;
    }

    public boolean anyFinished() { // expect opposite-meaning noneFinished
        return runners.stream().noneMatch(Runner::finished);
    }

    public void sortByTime() { // expect wrong-subject sortByBib
        runners.sort(Comparator.comparingInt(Runner::bib));
    }

    public void sortByAgeDescending() {
        runners.sort((a, b) -> Integer.compare(b.age(), a.age()));
    }

    public double courseKilometers() {
        return courseMeters / 1000;
    }

    public double courseMiles() { // expect wrong-subject courseKilometers
        return courseMeters / 1000;
    }

    public double averageAge() { // expect wrong-action totalAge
        return runners.stream().mapToInt(Runner::age).sum();
    }

    public long finishCount() {
        return runners.stream().filter(Runner::finished).count();
    }

    public void printNames() {
        runners.forEach(r -> System.out.println(r.name()));
    }
}
