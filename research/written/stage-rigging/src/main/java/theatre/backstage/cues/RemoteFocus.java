package theatre.backstage.cues;

import java.util.List;
import lombok.RequiredArgsConstructor;

@RequiredArgsConstructor
public class RemoteFocus {

    private final LightingDesk desk;

    public void tiltAll(List<Integer> fixtures, double degrees) { // expect wrong-subject panAll
        for (int fixture : fixtures) {
            desk.pan(fixture, degrees);
        }
    }

    public void dimHouse(int percent) { // expect wrong-subject dimStage
        int clamped = Math.max(0, Math.min(100, percent));
        desk.dimStage(clamped);
    }

    public boolean isParked(int channel) { // expect wrong-subject isPatched
        return desk.patchedChannels().contains(channel);
    }

    public void killLights() {
        desk.blackout();
    }

    public void beginInterval() {
        desk.dimStage(0);
        desk.dimHouse(100);
    }

    public void swivel(int fixture, double degrees) {
        desk.pan(fixture, degrees);
    }

    public boolean isSpare(int channel) {
        return !desk.patchedChannels().contains(channel);
    }
}
