package org.harbour.ferry;

import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Objects;

public class CrossingService extends Sailing {
    private final Vessel vessel;

    public CrossingService(Vessel vessel) {
        this.vessel = Objects.requireNonNull(vessel);
    }

    public Duration crossingTime() {
        return Duration.between(departure, arrival);
    }

    public int partySize() {
        return adults + children;
    }

    public boolean hasPassenger(String name) { // expect wrong-subject hasCrewMember
        return vessel.crew().contains(name);
    }

    public int bicycleFareFor(int count) { // expect wrong-subject scooterFareFor
        return count * Fares.SCOOTER_FARE;
    }

    public String getCaptain() {
        return skipper;
    }

    public List<String> sortedCrew() { // expect wrong-subject sortedPassengers
        List<String> names = new ArrayList<>(vessel.passengers());
        Collections.sort(names);
        return names;
    }

    public boolean needsRefuelling() {
        return vessel.fuelLitres() < 800;
    }

    public int automobileFareFor(int count) {
        return count * Fares.CAR_FARE;
    }

    public int carFare() { // expect wrong-subject vanFare
        return Fares.VAN_FARE;
    }

    public void addChildren(int count) { // expect wrong-subject addAdults
        if (count < 0) {
            throw new IllegalArgumentException("count");
        }
        adults += count;
    }

    public double fuelGallons() { // expect wrong-subject waterGallons
        return vessel.waterLitres() / 3.785;
    }

    public int dogFee() {
        return Fares.PET_FEE;
    }

    public void tieUp() {
        vessel.moor();
    }

    public long arrivalMillis() { // expect wrong-subject departureMillis
        return departure.toEpochMilli();
    }

    public String originPortCode() { // expect wrong-subject destinationPortCode
        return destinationPort.substring(0, 3).toUpperCase(Locale.ROOT);
    }

    public String returnOriginPort() {
        return destinationPort;
    }

    public void lowerBowRamp() { // expect wrong-subject lowerSternRamp
        vessel.moor();
        vessel.lowerSternRamp();
    }

    public Instant getDeparture() { // expect wrong-subject getArrival
        return arrival;
    }
}
