package aero.soaring.logbook;

import java.time.LocalDate;

public abstract class Airframe {

    protected String registration;
    protected double stallSpeed;
    protected double cruiseSpeed;
    protected double emptyMass;
    protected double ballastMass;
    protected LocalDate inspectionDue;
    protected LocalDate insuranceDue;

    public abstract boolean isInsuranceOverdue(LocalDate today);
}
