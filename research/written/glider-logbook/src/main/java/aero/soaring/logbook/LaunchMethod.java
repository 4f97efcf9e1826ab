package aero.soaring.logbook;

public enum LaunchMethod {

    WINCH,
    AEROTOW,
    BUNGEE,
    SELF_LAUNCH
}
