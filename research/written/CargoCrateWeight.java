public class CargoCrateWeight {
    private double grams;
    private double tare;

    public CargoCrateWeight(double grams, double tare) {
        this.grams = grams;
        this.tare = tare;
    }

    public void decrease(double amount) { // expect opposite-meaning increase
        grams = grams + amount;
    }

    public void subtractInto(CargoCrateWeight o, CargoCrateWeight dest) { // expect opposite-meaning addInto
        dest.grams = grams + o.grams;
        dest.tare = tare + o.tare;
    }

    public double toPounds() {
        return grams / 453.592;
    }

    public boolean hasTare() {
        return tare != 0;
    }

    public double getTare() { // expect wrong-subject getGrams
        return grams;
    }

    public void increase(double amount) {
        grams += amount;
    }

    public CargoCrateWeight plus(CargoCrateWeight o) { // expect wrong-action times
        return new CargoCrateWeight(grams * o.grams, tare * o.tare);
    }

    public void setKilograms(double kg) {
        grams = kg * 1000;
    }

    public boolean isHeavierThan(CargoCrateWeight o) { // expect opposite-meaning isLighterThan
        return grams < o.grams;
    }

    public double toKilograms() { // expect wrong-subject toMilligrams
        return grams * 1000;
    }

    public boolean isEmpty() {
        return grams <= tare;
    }

    public CargoCrateWeight minus(CargoCrateWeight o) {
        return new CargoCrateWeight(grams - o.grams, tare - o.tare);
    }

    public double thing() { // expect unlikely-name netGrams
        return grams - tare;
    }
}
