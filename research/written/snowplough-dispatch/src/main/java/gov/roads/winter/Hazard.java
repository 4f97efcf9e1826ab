package gov.roads.winter;

public enum Hazard {

    ICE,
    SLUSH,
    DRIFT,
    FOG,
    FALLEN_TREE
}
