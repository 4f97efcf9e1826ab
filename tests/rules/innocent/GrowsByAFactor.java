class Backoff {
    private long delay = 1;

    void increaseDelay() { delay *= 2; }
}
