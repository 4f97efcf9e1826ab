package club.curling.scorebook;

import java.time.Duration;

public abstract class Contest {

    protected int homeScore;
    protected int awayScore;
    protected int endsPlayed;
    protected int endsScheduled;
    protected Duration thinkingTime = Duration.ZERO;
    protected Duration breakTime = Duration.ZERO;

    public abstract int remainingEnds();

    public abstract String formatAwayScore();
}
