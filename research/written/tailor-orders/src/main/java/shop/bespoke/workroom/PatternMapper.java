package shop.bespoke.workroom;

import java.util.List;

public class PatternMapper {

    public double waistInInches(Measurements body) { // expect wrong-subject hipInInches
        double centimetres = body.hip();
        return centimetres / 2.54;
    }

    public void validateInseam(Measurements body) { // expect wrong-subject validateSleeve
        if (body.sleeve() <= 0) {
            throw new IllegalArgumentException("Measurement is missing");
        }
    }

    public List<Double> chestSizes(List<Measurements> party) { // expect wrong-subject neckSizes
        return party.stream().map(Measurements::neck).toList();
    }

    public double collarSize(Measurements body) {
        return body.neck() + 1.5;
    }

    public double insideLeg(Measurements body) {
        return body.inseam();
    }

    public double beltLength(Measurements body) {
        return body.waist() + 15;
    }
}
