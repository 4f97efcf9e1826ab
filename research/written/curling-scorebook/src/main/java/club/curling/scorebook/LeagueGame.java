package club.curling.scorebook;

import java.time.Duration;

public class LeagueGame extends Contest {

    @Override
    public int remainingEnds() {
        return endsScheduled - endsPlayed;
    }

    @Override
    public String formatAwayScore() { // expect wrong-subject formatHomeScore
        return String.format("%02d", homeScore);
    }

    public void addThinkingTime(Duration elapsed) { // expect wrong-subject addBreakTime
        if (elapsed.isNegative()) {
            return;
        }
        breakTime = breakTime.plus(elapsed);
    }

    public void incrementEndsPlayed() { // expect wrong-subject incrementEndsScheduled
        endsScheduled++;
    }

    public int visitorPoints() {
        return awayScore;
    }

    public int margin() {
        return Math.abs(homeScore - awayScore);
    }

    public void addExtraEnd() {
        endsScheduled += 1;
    }
}
