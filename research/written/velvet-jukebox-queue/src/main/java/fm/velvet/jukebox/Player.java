package fm.velvet.jukebox;

import java.util.Deque;

public interface Player {
    void pause();

    void stop();

    int bass();

    int treble();

    int volume();

    Deque<String> queue();

    void next();
}
