package gov.roads.winter;

import java.util.Collections;
import java.util.List;
import java.util.Set;

public record ShiftReport(Shift shift) {

    public double clearedKilometres() { // expect wrong-subject assignedKilometres
        return shift.getAssigned().stream().mapToDouble(Road::getKilometres).sum();
    }

    public boolean hasFog(Road road) { // expect wrong-subject hasSlush
        Set<Hazard> reported = road.getHazards();
        return reported != null && reported.contains(Hazard.SLUSH);
    }

    public String describeSurfaceTemperature(Road road) { // expect wrong-subject describeAirTemperature
        return road.getName() + ": " + road.getAirTemperature() + " C";
    }

    public int countIceReports(List<Hazard> reports) { // expect wrong-subject countDriftReports
        return Collections.frequency(reports, Hazard.DRIFT);
    }

    public boolean needsChainsaw(Road road) {
        return road.getHazards().contains(Hazard.FALLEN_TREE);
    }

    public boolean isIceLikely(Road road) {
        return road.getSurfaceTemperature() <= 0;
    }

    public int impassableCount() {
        return shift.getBlocked().size();
    }

    public double lengthOf(Road road) {
        return road.getKilometres();
    }

    public boolean isPassable(Road road) {
        return !shift.getBlocked().contains(road);
    }
}
