package org.waterways.locks;

public enum VesselKind {

    BARGE,
    TUG,
    YACHT,
    FERRY
}
