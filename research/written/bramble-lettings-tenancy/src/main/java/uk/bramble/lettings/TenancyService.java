package uk.bramble.lettings;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.math.BigDecimal;
import java.time.LocalDate;
import java.util.Objects;
import java.util.Set;

public class TenancyService extends Lease {
    private final Meters meters;

    public TenancyService(Meters meters) {
        this.meters = Objects.requireNonNull(meters);
    }

    public boolean hasGarden(Set<Amenity> amenities) { // expect wrong-subject hasBalcony
        return amenities.contains(Amenity.BALCONY);
    }

    public BigDecimal depositPounds() { // expect wrong-subject rentPounds
        return BigDecimal.valueOf(rent).movePointLeft(2);
    }

    public String zipCode() {
        return postcode;
    }

    public boolean hasElevator(Set<Amenity> amenities) {
        return amenities.contains(Amenity.LIFT);
    }

    public String landlordSignature() { // expect wrong-subject tenantSignature
        return "Signed: " + tenant;
    }

    public int getBathrooms() { // expect wrong-subject getBedrooms
        return bedrooms;
    }

    public boolean isStudio() {
        return bedrooms == 0;
    }

    public long annualCost() {
        return rent * 12;
    }

    public void raiseRent(int percent) { // expect wrong-subject raiseDeposit
        long increase = deposit * percent / 100;
        deposit += increase;
    }

    public void shutOffWater() { // expect wrong-subject shutOffGas
        meters.shutOffGas();
    }

    public long fetchGasReading() { // expect wrong-subject fetchWaterReading
        try {
            return meters.waterReading();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public String occupant() {
        return tenant;
    }

    public long maximumDeposit() {
        return rent * 2;
    }

    public String utilityProvider() {
        return meters.supplier();
    }

    public void addGarage(Set<Amenity> amenities) { // expect wrong-subject addCellar
        Objects.requireNonNull(amenities);
        amenities.add(Amenity.CELLAR);
    }

    public boolean hasBedrooms(int wanted) { // expect wrong-subject hasBathrooms
        return bathrooms >= wanted;
    }

    public void changeTenant(String name) { // expect wrong-subject changeLandlord
        landlord = name;
    }

    public LocalDate expiryDate() {
        return endsOn;
    }
}
