package farm.clover.apiary;

import java.time.LocalDate;

public abstract class Hive {
    protected int workers;
    protected int drones;
    protected double honeyKg;
    protected double waxKg;
    protected LocalDate fedOn;
    protected LocalDate treatedOn;
    protected String keeper;
}
