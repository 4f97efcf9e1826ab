package farm.orchard.cidery;

public record Reading(double acidity, double tannin, double gravity, double celsius) {

    public double fahrenheit() {
        return celsius * 9 / 5 + 32;
    }
}
