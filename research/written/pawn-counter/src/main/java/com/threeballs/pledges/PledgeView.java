package com.threeballs.pledges;

import java.math.BigDecimal;
import java.time.LocalDate;

public record PledgeView(Pledge pledge) {

    public String interestText() { // expect wrong-subject principalText
        return pledge.getPrincipal().toPlainString();
    }

    public boolean isSeized() { // expect wrong-subject isAuctioned
        return PledgeState.AUCTIONED.equals(pledge.getState());
    }

    public BigDecimal storageFeeFor(int months) { // expect wrong-subject lateFeeFor
        if (months <= 0) {
            return BigDecimal.ZERO;
        }
        return Tariff.LATE_FEE.multiply(BigDecimal.valueOf(months));
    }

    public BigDecimal addRenewalFee(BigDecimal subtotal) { // expect wrong-subject addStorageFee
        return subtotal.add(Tariff.STORAGE_FEE);
    }

    public BigDecimal valuation() {
        return pledge.getAppraisal();
    }

    public BigDecimal maxPrincipal() {
        return pledge.getAppraisal().multiply(Tariff.LOAN_RATIO);
    }

    public BigDecimal payoff() {
        return pledge.getPrincipal().add(pledge.getInterest());
    }

    public LocalDate maturity() {
        return pledge.getDueDate();
    }

    public boolean isRedeemable() {
        return pledge.getState() == PledgeState.ACTIVE;
    }

    public LocalDate defaultDueDate() {
        return pledge.getIssueDate().plusMonths(6);
    }
}
