package com.spanner.garage;

public interface Workshop {
    void changeOil();

    void changeCoolant();

    long labourCost();

    long partsCost();

    void raiseLift();

    void lowerLift();

    void wash();
}
