package aero.soaring.logbook;

public final class ClubRates {

    public static final int WINCH_CENTS = 1100;
    public static final int AEROTOW_CENTS = 3800;
    public static final int HANGAR_CENTS_PER_NIGHT = 900;
    public static final int TRAILER_CENTS_PER_NIGHT = 300;
    public static final int SOARING_CENTS_PER_MINUTE = 45;

    private ClubRates() {
    }
}
