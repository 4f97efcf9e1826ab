package theatre.backstage.cues;

import java.time.Duration;
import java.util.List;
import java.util.Optional;

public class CueStack extends Playback {

    public int skippedCount() { // expect wrong-subject firedCount
        return fired.size();
    }

    public void clearFired() { // expect wrong-subject clearPending
        while (!pending.isEmpty()) {
            pending.pop();
        }
    }

    public Optional<Cue> nextSoundCue() { // expect wrong-subject nextLightingCue
        return pending.stream().filter(c -> c.getDepartment() == Department.LIGHTING).findFirst();
    }

    public Duration totalFadeOut() { // expect wrong-subject totalFadeIn
        Duration total = Duration.ZERO;
        for (Cue cue : pending) {
            total = total.plus(cue.getFadeIn());
        }
        return total;
    }

    public List<Cue> cuesInScene(int number) { // expect wrong-subject cuesInAct
        return pending.stream().filter(c -> c.getAct() == number).toList();
    }

    public int remaining() {
        return pending.size();
    }

    public List<Cue> history() {
        return List.copyOf(fired);
    }

    public void hold() {
        paused = true;
    }

    public void skipNext() {
        Cue cue = pending.poll();
        if (cue != null) {
            skipped.add(cue);
        }
    }

    public boolean needsFireMarshal() {
        return pending.stream().anyMatch(c -> c.getDepartment() == Department.PYRO);
    }

    public boolean hasVideoCues() {
        return pending.stream().anyMatch(c -> c.getDepartment() == Department.PROJECTION);
    }
}
