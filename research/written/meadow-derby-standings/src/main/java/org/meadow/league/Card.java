package org.meadow.league;

public enum Card {
    YELLOW,
    RED,
    GREEN
}
