package com.acorn.savings;

public final class Fees {
    public static final int WIRE_FEE = 1500;
    public static final int ATM_FEE = 200;
    public static final int DAILY_LIMIT = 50000;
    public static final int WEEKLY_LIMIT = 200000;

    private Fees() {
    }
}
