package no.fjordfish.hatchery;

import lombok.Getter;

@Getter
public abstract class Tank {

    protected boolean inletOpen;
    protected boolean outletOpen;
    protected int stocked;
    protected int deaths;
    protected int escapes;
    protected LifeStage stage;
    protected double meanGrams;
}
