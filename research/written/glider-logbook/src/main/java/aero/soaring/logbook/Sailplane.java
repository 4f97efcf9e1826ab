package aero.soaring.logbook;

import java.time.LocalDate;

public class Sailplane extends Airframe {

    @Override
    public boolean isInsuranceOverdue(LocalDate today) { // expect wrong-subject isInspectionOverdue
        return inspectionDue != null && today.isAfter(inspectionDue);
    }

    public long stallSpeedKnots() { // expect wrong-subject cruiseSpeedKnots
        return Math.round(cruiseSpeed / 1.852);
    }

    public void updateBallastMass(String input) { // expect wrong-subject updateEmptyMass
        try {
            emptyMass = Double.parseDouble(input);
        } catch (NumberFormatException e) {
            throw new IllegalArgumentException("Not a number: " + input, e);
        }
    }

    public String tailNumber() {
        return registration;
    }

    public double approachSpeed() {
        return stallSpeed * 1.5;
    }

    public void dumpWater() {
        ballastMass = 0;
    }

    public double takeoffMass(double crewMass) {
        return emptyMass + ballastMass + crewMass;
    }
}
