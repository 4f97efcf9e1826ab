package com.acorn.savings;

import java.util.List;

public interface Ledger {
    List<Long> deposits();

    List<Long> withdrawals();

    void credit(long cents);

    void debit(long cents);

    void freeze();
}
