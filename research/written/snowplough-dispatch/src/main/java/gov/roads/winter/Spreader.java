package gov.roads.winter;

public interface Spreader {

    void spreadSalt(int kilograms);

    void spreadSand(int kilograms);

    void raiseBlade();

    void lowerBlade();

    int brineLevel();

    int dieselLevel();

    int odometer();
}
