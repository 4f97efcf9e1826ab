package org.waterways.locks;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

public class TransitQueue {

    private final List<Vessel> vessels = new ArrayList<>();

    public long countTugs() { // expect wrong-subject countBarges
        return vessels.stream().filter(v -> v.kind() == VesselKind.BARGE).count();
    }

    public double maxDraft() { // expect wrong-subject maxBeam
        double max = 0;
        for (Vessel vessel : vessels) {
            max = Math.max(max, vessel.beam());
        }
        return max;
    }

    public void removeYachts() { // expect wrong-subject removeFerries
        vessels.removeIf(v -> v.kind() == VesselKind.FERRY);
    }

    public void sortByLength() { // expect wrong-subject sortByDraft
        vessels.sort(Comparator.comparingDouble(Vessel::draft));
    }

    public Vessel addFerry(String name, double beam, double draft, double length) { // expect wrong-subject addTug
        Vessel vessel = new Vessel(name, VesselKind.TUG, beam, draft, length);
        vessels.add(vessel);
        return vessel;
    }

    public boolean hasPleasureCraft() {
        return vessels.stream().anyMatch(v -> v.kind() == VesselKind.YACHT);
    }

    public double requiredDepth() {
        return vessels.stream().mapToDouble(Vessel::draft).max().orElse(0) + 0.5;
    }

    public Optional<Vessel> widest() {
        return vessels.stream().max(Comparator.comparingDouble(Vessel::beam));
    }

    public int backlog() {
        return vessels.size();
    }
}
