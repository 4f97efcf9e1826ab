package vet.whisker.clinic;

import java.time.LocalDate;

public abstract class Patient {
    protected String petName;
    protected String ownerName;
    protected String breed;
    protected String colour;
    protected int pulse;
    protected int respiration;
    protected LocalDate bornOn;
    protected boolean vaccinated;
    protected boolean neutered;
}
