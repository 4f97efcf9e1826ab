package com.pigeon.depot;

public abstract class Parcel {
    protected String sender;
    protected String recipient;
    protected int height;
    protected int depth;
    protected double weightKg;
    protected boolean fragile;
    protected boolean insured;
}
