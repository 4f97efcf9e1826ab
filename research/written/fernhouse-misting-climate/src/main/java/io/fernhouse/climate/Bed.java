package io.fernhouse.climate;

import java.time.LocalDate;

public abstract class Bed {
    protected double length;
    protected double width;
    protected int seedlings;
    protected int cuttings;
    protected LocalDate sownOn;
    protected LocalDate harvestedOn;
    protected String species;
}
