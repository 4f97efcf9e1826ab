package theatre.backstage.cues;

import java.util.ArrayDeque;
import java.util.Deque;

public abstract class Playback {

    protected final Deque<Cue> pending = new ArrayDeque<>();
    protected final Deque<Cue> fired = new ArrayDeque<>();
    protected final Deque<Cue> skipped = new ArrayDeque<>();
    protected boolean paused;
}
