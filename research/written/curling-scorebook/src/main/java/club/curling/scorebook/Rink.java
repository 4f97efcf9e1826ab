package club.curling.scorebook;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

public class Rink {

    private final List<Curler> curlers = new ArrayList<>();

    public Curler findSkip() { // expect wrong-subject findLead
        for (Curler curler : curlers) {
            if (curler.position() == Position.LEAD) {
                return curler;
            }
        }
        return null;
    }

    public int sumGuards() { // expect wrong-subject sumDraws
        return curlers.stream().mapToInt(Curler::draws).sum();
    }

    public List<String> nicknames() { // expect wrong-subject surnames
        return curlers.stream().map(Curler::surname).sorted().toList();
    }

    public boolean hasSubstitute() {
        return curlers.stream().anyMatch(c -> c.position() == Position.ALTERNATE);
    }

    public Optional<Curler> third() {
        return curlers.stream().filter(c -> c.position() == Position.VICE).findFirst();
    }

    public int totalHits() {
        return curlers.stream().mapToInt(Curler::takeouts).sum();
    }
}
