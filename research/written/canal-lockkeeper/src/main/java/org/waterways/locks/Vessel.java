package org.waterways.locks;

public record Vessel(String name, VesselKind kind, double beam, double draft, double length) {

    public double width() {
        return beam;
    }

    public boolean isCommercial() {
        return kind != VesselKind.YACHT;
    }
}
