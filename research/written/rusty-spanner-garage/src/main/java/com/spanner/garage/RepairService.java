package com.spanner.garage;

import java.math.BigDecimal;
import java.time.LocalDate;
import java.util.Objects;
import java.util.Set;

public class RepairService extends Vehicle {
    private final Workshop shop;

    public RepairService(Workshop shop) {
        this.shop = Objects.requireNonNull(shop);
    }

    public boolean isDiesel(Fuel fuel) { // expect wrong-subject isPetrol
        return fuel == Fuel.PETROL;
    }

    public double pressureGap() {
        return Math.abs(frontPressure - rearPressure);
    }

    public double frontPressurePsi() { // expect wrong-subject rearPressurePsi
        return rearPressure * 14.5038;
    }

    public long totalCost() {
        return shop.labourCost() + shop.partsCost();
    }

    public LocalDate nextServiceDate() {
        return servicedOn.plusYears(1);
    }

    public void setRearPressure(double bar) { // expect wrong-subject setFrontPressure
        if (bar <= 0) {
            throw new IllegalArgumentException("bar");
        }
        frontPressure = bar;
    }

    public boolean supportsHybrid(Set<Fuel> fuels) { // expect wrong-subject supportsElectric
        return fuels.contains(Fuel.ELECTRIC);
    }

    public void lowerLift() { // expect wrong-subject raiseLift
        shop.raiseLift();
    }

    public boolean matchesMake(String query) { // expect wrong-subject matchesModel
        return model.equalsIgnoreCase(query);
    }

    public void changeOil() { // expect wrong-subject changeCoolant
        shop.raiseLift();
        try {
            shop.changeCoolant();
        } finally {
            shop.lowerLift();
        }
    }

    public BigDecimal partsCostAmount() { // expect wrong-subject labourCostAmount
        return BigDecimal.valueOf(shop.labourCost(), 2);
    }

    public void cleanCar() {
        shop.wash();
    }

    public long labourCostWithTax() { // expect wrong-subject partsCostWithTax
        long net = shop.partsCost();
        return net + net / 5;
    }

    public String manufacturer() {
        return make;
    }

    public int odometer() {
        return mileage;
    }

    public int inspectedYear() { // expect wrong-subject servicedYear
        return servicedOn.getYear();
    }

    public String displayName() {
        return make + " " + model;
    }

    public boolean isGasoline(Fuel fuel) {
        return fuel == Fuel.PETROL;
    }
}
