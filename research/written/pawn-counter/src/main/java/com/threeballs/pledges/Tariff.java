package com.threeballs.pledges;

import java.math.BigDecimal;

public final class Tariff {

    public static final BigDecimal STORAGE_FEE = new BigDecimal("4.50");
    public static final BigDecimal RENEWAL_FEE = new BigDecimal("12.00");
    public static final BigDecimal LATE_FEE = new BigDecimal("8.00");
    public static final BigDecimal LOAN_RATIO = new BigDecimal("0.60");

    private Tariff() {
    }
}
