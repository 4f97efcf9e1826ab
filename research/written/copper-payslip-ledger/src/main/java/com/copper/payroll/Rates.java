package com.copper.payroll;

public final class Rates {
    public static final double PENSION_RATE = 0.05;
    public static final double TAX_RATE = 0.2;
    public static final int MEAL_ALLOWANCE = 12;
    public static final int TRAVEL_ALLOWANCE = 30;

    private Rates() {
    }
}
