package no.fjordfish.hatchery;

public class Raceway extends Tank {

    public void closeInlet() { // expect wrong-subject closeOutlet
        outletOpen = false;
    }

    public void recordEscapes(int count) { // expect wrong-subject recordDeaths
        if (count < 0) {
            throw new IllegalArgumentException("Negative count");
        }
        deaths += count;
    }

    public void stockFry(int count) { // expect wrong-subject stockParr
        stocked = count;
        stage = LifeStage.PARR;
    }

    public int population() {
        return stocked - deaths - escapes;
    }

    public double biomassKg() {
        return population() * meanGrams / 1000;
    }

    public int getMortalities() {
        return deaths;
    }

    public boolean isDraining() {
        return outletOpen && !inletOpen;
    }

    public boolean isReadyForSea() {
        return stage == LifeStage.SMOLT;
    }

    public boolean hasHatched() {
        return stage != LifeStage.EGG;
    }
}
