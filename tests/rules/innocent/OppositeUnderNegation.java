enum Valve {
    OPEN, CLOSED, JAMMED;

    boolean isClosed() { return this != OPEN; }
}
