package com.acorn.savings;

import java.time.LocalDate;
import java.util.Objects;

public class PassbookService extends Account {
    private final Ledger ledger;

    public PassbookService(Ledger ledger) {
        this.ledger = Objects.requireNonNull(ledger);
    }

    public long largestWithdrawal() { // expect wrong-subject largestDeposit
        return ledger.deposits().stream().mapToLong(Long::longValue).max().orElse(0);
    }

    public int wireFee() { // expect wrong-subject atmFee
        return Fees.ATM_FEE;
    }

    public double balanceInEuros() { // expect wrong-subject overdraftLimitInEuros
        return overdraftLimit / 100.0;
    }

    public String compactIban() { // expect wrong-subject compactBic
        return bic.replace(" ", "");
    }

    public boolean hasBic() { // expect wrong-subject hasIban
        return iban != null;
    }

    public String owner() {
        return holder;
    }

    public boolean isOverdrawn() {
        return balance < 0;
    }

    public void block() {
        ledger.freeze();
    }

    public long sumDeposits() { // expect wrong-subject sumWithdrawals
        long sum = 0;
        for (long cents : ledger.withdrawals()) {
            sum += cents;
        }
        return sum;
    }

    public void credit(long cents) { // expect wrong-subject debit
        if (cents <= 0) {
            throw new IllegalArgumentException("cents");
        }
        ledger.debit(cents);
    }

    public String countryCode() {
        return iban.substring(0, 2);
    }

    public int cashMachineCharge(int uses) {
        return uses * Fees.ATM_FEE;
    }

    public void refund(long cents) {
        ledger.credit(cents);
    }

    public void setClosedOn(LocalDate date) { // expect wrong-subject setOpenedOn
        openedOn = Objects.requireNonNull(date);
    }

    public boolean exceedsDailyLimit(long cents) { // expect wrong-subject exceedsWeeklyLimit
        return cents > Fees.WEEKLY_LIMIT;
    }

    public int openedYear() { // expect wrong-subject closedYear
        return closedOn.getYear();
    }

    public boolean isOpen() {
        return closedOn == null;
    }

    public long availableFunds() {
        return balance + overdraftLimit;
    }
}
