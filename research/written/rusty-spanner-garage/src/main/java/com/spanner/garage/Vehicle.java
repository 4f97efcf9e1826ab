package com.spanner.garage;

import java.time.LocalDate;

public abstract class Vehicle {
    protected String make;
    protected String model;
    protected int mileage;
    protected double frontPressure;
    protected double rearPressure;
    protected LocalDate servicedOn;
    protected LocalDate inspectedOn;
}
