package no.fjordfish.hatchery;

public enum LifeStage {

    EGG,
    ALEVIN,
    FRY,
    PARR,
    SMOLT
}
