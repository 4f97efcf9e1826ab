class Signs {
    static boolean isPositive(long balance) { return Long.compare(0, balance) < 0; }
}
