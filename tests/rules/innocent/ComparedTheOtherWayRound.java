class Signs {
    static boolean isNegative(double amount) { return Double.compare(0.0, amount) > 0; }
}
