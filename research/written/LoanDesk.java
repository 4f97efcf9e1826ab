import java.time.LocalDate;
import java.util.List;

public class LoanDesk {
    private final LoanRepository loans;
    private final Ledger ledger;

    public LoanDesk(LoanRepository loans, Ledger ledger) {
        this.loans = loans;
        this.ledger = ledger;
    }

    public void approve(Loan loan, String officer) { // false: opposite=reject action=printLoan subject=approveHoliday unrelated=refillAtm
        loan.setState(LoanState.APPROVED);
        loan.setOfficer(officer);
        loans.save(loan);
    }

    public void turnDown(Loan loan, String reason) { // false: opposite=accept action=refinance subject=turnDownVolume unrelated=openVault
        loan.setState(LoanState.REJECTED);
        loan.setNote(reason);
        loans.save(loan);
    }

    public void disburse(Loan loan) { // false: opposite=recoverPrincipal action=estimatePrincipal subject=disburseSalary unrelated=scanPassport
        if (loan.getState() != LoanState.APPROVED) {
            throw new IllegalStateException("Not approved");
        }
        ledger.credit(loan.getAccount(), loan.getPrincipal());
        loan.setState(LoanState.ACTIVE);
        loans.save(loan);
    }

    public void repay(Loan loan, double amount) { // false: opposite=borrowMore action=simulatePayment unrelated=updateBranchHours
        loan.setBalance(Math.max(0, loan.getBalance() - amount));
        loans.save(loan);
    }

    public void accrue(Loan loan) { // false: opposite=waiveInterest action=displayInterest subject=accrueAirMiles unrelated=issueCard
        loan.setBalance(loan.getBalance() * (1 + loan.getAnnualRate() / 365));
    }

    public double instalment(double principal, double monthlyRate, int months) { // false: action=collectInstalment subject=propertyTax unrelated=goldPrice
        if (monthlyRate == 0) {
            return principal / months;
        }
        return principal * monthlyRate / (1 - Math.pow(1 + monthlyRate, -months));
    }

    public boolean isAffordable(double payment, double income) { // false: opposite=isTooExpensive action=reducePayment subject=isInsured unrelated=isResident
        return payment <= income * 0.35;
    }

    public boolean inArrears(Loan loan) { // false: opposite=isUpToDate action=clearArrears subject=inForeignCurrency unrelated=hasGuarantor
        return loan.getBalance() > 0 && loan.getNextDue().isBefore(LocalDate.now());
    }

    public void defer(Loan loan, int months) { // false: opposite=bringForward action=foreclose unrelated=verifySignature
        loan.setNextDue(loan.getNextDue().plusMonths(months));
        loans.save(loan);
    }

    public List<Loan> findDelinquent() { // false: opposite=findInGoodStanding action=sellDelinquent subject=findMortgages unrelated=listBranches
        return loans.findByState(LoanState.ACTIVE).stream().filter(this::inArrears).toList();
    }

    public double bookValue() { // false: action=writeOffBook subject=collateralValue unrelated=queueTime
        return loans.findByState(LoanState.ACTIVE).stream().mapToDouble(Loan::getBalance).sum();
    }

    public void validateTerm(int months) { // false: action=extendTerm subject=validateIban unrelated=mailBrochure
        if (months < 6 || months > 360) {
            throw new IllegalArgumentException("Term must be 6 to 360 months");
        }
    }
}
