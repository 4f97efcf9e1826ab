package org.granite.trails;

public enum Terrain {
    FOREST,
    SCREE,
    GLACIER,
    MEADOW,
    MARSH
}
