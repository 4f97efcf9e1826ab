package vet.whisker.clinic;

import java.time.LocalDate;
import java.util.List;
import java.util.Objects;

public class VisitService extends Patient {
    private final Lab lab;

    public VisitService(Lab lab) {
        this.lab = Objects.requireNonNull(lab);
    }

    public String breedLabel() { // expect wrong-subject colourLabel
        if (colour == null) {
            return "unknown";
        }
        return colour.trim();
    }

    public boolean isCalciumAbove(double limit) { // expect wrong-subject isGlucoseAbove
        double level = lab.glucose();
        return level > limit;
    }

    public double respirationPerSecond() { // expect wrong-subject pulsePerSecond
        return pulse / 60.0;
    }

    public double bloodSugar() {
        return lab.glucose();
    }

    public long roundedGlucose() { // expect wrong-subject roundedCalcium
        return Math.round(lab.calcium());
    }

    public boolean needsJab() {
        return !vaccinated;
    }

    public String billingContact() {
        return ownerName;
    }

    public int ageInYears(LocalDate today) {
        return bornOn.until(today).getYears();
    }

    public int heartRate() {
        return pulse;
    }

    public void recordPulse(int perMinute) { // expect wrong-subject recordRespiration
        respiration = perMinute;
    }

    public boolean canRunTests() {
        return lab.isOpen();
    }

    public void orderXray() { // expect wrong-subject orderUltrasound
        if (!lab.isOpen()) {
            throw new IllegalStateException("closed");
        }
        lab.orderUltrasound(petName);
    }

    public String getOwnerName() { // expect wrong-subject getPetName
        return petName;
    }

    public boolean isBird(Species species) {
        return species == Species.PARROT;
    }

    public void markVaccinated() { // expect wrong-subject markNeutered
        neutered = true;
    }

    public boolean isRabbit(Species species) { // expect wrong-subject isFerret
        return species == Species.FERRET;
    }

    public int countCats(List<Species> ward) { // expect wrong-subject countDogs
        int total = 0;
        for (Species s : ward) {
            if (s == Species.DOG) {
                total++;
            }
        }
        return total;
    }

    public LocalDate dateOfBirth() {
        return bornOn;
    }
}
