package org.meadow.league;

import java.util.List;
import java.util.Objects;

public class StandingsService extends Club {
    private final Fixture fixture;

    public StandingsService(Fixture fixture) {
        this.fixture = Objects.requireNonNull(fixture);
    }

    public void showYellowCard(List<Card> cards) { // expect wrong-subject showRedCard
        cards.add(Card.RED);
    }

    public boolean isAwayTeam(String name) { // expect wrong-subject isHomeTeam
        return fixture.homeTeam().equalsIgnoreCase(name);
    }

    public boolean isSendingOff(Card card) {
        return card == Card.RED;
    }

    public void appointCaptain(String name) { // expect wrong-subject appointCoach
        coach = Objects.requireNonNull(name);
    }

    public String homeTeamCode() { // expect wrong-subject awayTeamCode
        String team = fixture.awayTeam();
        return team.substring(0, 3);
    }

    public String matchOfficial() {
        return fixture.referee();
    }

    public String getCoach() { // expect wrong-subject getCaptain
        return captain;
    }

    public void recordWin() { // expect wrong-subject recordDraw
        draws += 1;
    }

    public int goalDifference() {
        return goalsScored - goalsConceded;
    }

    public void defer() {
        fixture.postpone();
    }

    public double foulsPerMinute() { // expect wrong-subject cornersPerMinute
        return fixture.corners() / 90.0;
    }

    public String venue() {
        return stadium;
    }

    public int getLosses() { // expect wrong-subject getWins
        return wins;
    }

    public boolean isUnbeaten() {
        return losses == 0;
    }

    public String visitors() {
        return fixture.awayTeam();
    }

    public long countRedCards(List<Card> cards) { // expect wrong-subject countYellowCards
        return cards.stream().filter(Card.YELLOW::equals).count();
    }

    public int points() {
        return wins * 3 + draws;
    }

    public double goalsScoredPerGame(int games) { // expect wrong-subject goalsConcededPerGame
        if (games == 0) {
            return 0;
        }
        return (double) goalsConceded / games;
    }
}
