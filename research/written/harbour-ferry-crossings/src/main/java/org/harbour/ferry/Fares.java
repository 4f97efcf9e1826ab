package org.harbour.ferry;

public final class Fares {
    public static final int CAR_FARE = 4200;
    public static final int VAN_FARE = 6100;
    public static final int BICYCLE_FARE = 500;
    public static final int SCOOTER_FARE = 900;
    public static final int PET_FEE = 300;

    private Fares() {
    }
}
