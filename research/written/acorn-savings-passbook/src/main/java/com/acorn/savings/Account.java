package com.acorn.savings;

import java.time.LocalDate;

public abstract class Account {
    protected long balance;
    protected long overdraftLimit;
    protected String iban;
    protected String bic;
    protected LocalDate openedOn;
    protected LocalDate closedOn;
    protected String holder;
}
