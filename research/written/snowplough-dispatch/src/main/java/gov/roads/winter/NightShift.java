package gov.roads.winter;

import java.util.Objects;
import lombok.RequiredArgsConstructor;

@RequiredArgsConstructor
public class NightShift extends Shift {

    private final Spreader truck;

    public void markBlocked(Road road) { // expect wrong-subject markCleared
        Objects.requireNonNull(road);
        cleared.add(road);
    }

    public void spreadSaltOn(Road road) { // expect wrong-subject spreadSandOn
        for (int lane = 0; lane < road.getLanes(); lane++) {
            truck.spreadSand((int) (road.getKilometres() * 60));
        }
    }

    public boolean isDieselLow() { // expect wrong-subject isBrineLow
        return truck.brineLevel() < 15;
    }

    public String replaceDriver(String relief) { // expect wrong-subject replaceDispatcher
        String previous = dispatcher;
        dispatcher = relief;
        return previous;
    }

    public void startPloughing() {
        truck.lowerBlade();
    }

    public void liftPlough() {
        truck.raiseBlade();
    }

    public int fuelLevel() {
        return truck.dieselLevel();
    }

    public int mileage() {
        return truck.odometer();
    }

    public boolean isFinished() {
        return cleared.containsAll(assigned);
    }
}
