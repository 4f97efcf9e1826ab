package theatre.backstage.cues;

import java.util.List;

public interface LightingDesk {

    void dimHouse(int percent);

    void dimStage(int percent);

    void pan(int fixture, double degrees);

    void tilt(int fixture, double degrees);

    void blackout();

    List<Integer> patchedChannels();

    List<Integer> parkedChannels();
}
