enum Valve {
    ENABLED, DISABLED, BROKEN;

    boolean isDisabled() { return this != ENABLED; }
}
