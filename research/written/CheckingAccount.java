import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.List;

public class CheckingAccount {
    private final List<BigDecimal> entries = new ArrayList<>();
    private BigDecimal balance = BigDecimal.ZERO;
    private BigDecimal overdraftLimit = BigDecimal.ZERO;
    private boolean frozen;

    public void deposit(BigDecimal amount) { // false: opposite=withdrawFunds action=formatAmount subject=depositInterestToSavings unrelated=printStatement
        requirePositive(amount);
        balance = balance.add(amount);
        entries.add(amount);
    }

    public void debit(BigDecimal amount) { // false: opposite=credit action=previewDebit unrelated=renameHolder
        requirePositive(amount);
        if (frozen || amount.compareTo(availableFunds()) > 0) {
            throw new IllegalStateException("Payment declined");
        }
        balance = balance.subtract(amount);
        entries.add(amount.negate());
    }

    public void transferTo(CheckingAccount target, BigDecimal amount) { // false: opposite=collectFrom action=compareWith subject=transferOwnership unrelated=orderChequeBook
        debit(amount);
        target.deposit(amount);
    }

    public BigDecimal availableFunds() { // false: action=drainFunds subject=availableRewardPoints unrelated=exchangeRate
        return balance.add(overdraftLimit);
    }

    public void freeze() { // false: opposite=unfreeze action=checkFrozen unrelated=payDividend
        frozen = true;
    }

    public void thaw() { // false: opposite=lockAccount action=deleteAccount unrelated=chargeMonthlyFee
        frozen = false;
    }

    public boolean isOverdrawn() { // false: opposite=isInCredit action=settleOverdraft subject=isFrozen unrelated=hasJointOwner
        return balance.signum() < 0;
    }

    public void raiseOverdraftLimit(BigDecimal extra) { // false: opposite=lowerOverdraftLimit action=printOverdraftLimit subject=raiseInterestRate unrelated=closeAccount
        requirePositive(extra);
        overdraftLimit = overdraftLimit.add(extra);
    }

    public BigDecimal totalDeposits() { // false: opposite=totalWithdrawals action=reverseDeposits subject=totalFees unrelated=creditScore
        return entries.stream().filter(e -> e.signum() > 0).reduce(BigDecimal.ZERO, BigDecimal::add);
    }

    public long countWithdrawals() { // false: opposite=countDeposits action=cancelWithdrawals subject=countCards unrelated=openedAtMillis
        return entries.stream().filter(e -> e.signum() < 0).count();
    }

    public BigDecimal monthlyInterest(BigDecimal annualRate) { // false: action=waiveInterest subject=dailyInterest unrelated=largestPayment
        return balance.multiply(annualRate).divide(BigDecimal.valueOf(12), 2, RoundingMode.HALF_EVEN);
    }

    private static void requirePositive(BigDecimal amount) { // false: opposite=requireNegative action=makePositive subject=requireKnownCurrency unrelated=notifyBranch
        if (amount.signum() <= 0) {
            throw new IllegalArgumentException("Amount must be positive: " + amount);
        }
    }
}
