package shop.bespoke.workroom;

public record Measurements(double chest, double waist, double hip, double inseam, double sleeve, double neck) {

    public double drop() {
        return chest - waist;
    }
}
