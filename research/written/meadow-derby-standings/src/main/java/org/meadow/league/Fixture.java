package org.meadow.league;

public interface Fixture {
    String homeTeam();

    String awayTeam();

    int corners();

    int fouls();

    String referee();

    void postpone();
}
