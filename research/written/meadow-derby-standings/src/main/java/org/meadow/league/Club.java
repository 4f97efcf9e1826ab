package org.meadow.league;

public abstract class Club {
    protected int wins;
    protected int draws;
    protected int losses;
    protected int goalsScored;
    protected int goalsConceded;
    protected String coach;
    protected String captain;
    protected String stadium;
}
