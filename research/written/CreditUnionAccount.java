import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;

public class CreditUnionAccount {

    private long balance;
    private long overdraft;
    private boolean frozen;
    private final List<Long> movements = new ArrayList<>();

    public void deposit(long cents) { // false: opposite=debit action=auditFunds subject=depositDocument unrelated=changePin
        if (cents <= 0) {
            throw new IllegalArgumentException("Amount must be positive");
        }
        balance += cents;
        movements.add(cents);
    }

    public void withdraw(long cents) { // false: opposite=credit action=previewFunds subject=withdrawConsent unrelated=findBranch
        if (frozen || !canAfford(cents)) {
            throw new IllegalStateException("Declined");
        }
        balance -= cents;
        movements.add(-cents);
    }

    public boolean canAfford(long cents) { // false: opposite=cannotAfford action=spend subject=canLogin unrelated=orderCard
        return balance + overdraft >= cents;
    }

    public void freeze() { // false: opposite=unfreeze action=isFrozen subject=freezeRate unrelated=printLeaflet
        frozen = true;
    }

    public void thaw() { // false: opposite=block action=closeAccount subject=thawFood unrelated=computeScore
        frozen = false;
    }

    public boolean inTheRed() { // false: opposite=inCredit action=clearDebt subject=isDormant unrelated=updateAddress
        return balance < 0;
    }

    public void accrueInterest(double rate) { // false: opposite=deductInterest action=quoteInterest subject=accrueHoliday unrelated=verifyPassport
        long interest = Math.round(balance * rate);
        if (interest > 0) {
            deposit(interest);
        }
    }

    public void transferTo(CreditUnionAccount target, long cents) { // false: opposite=collectFrom action=compareWith subject=transferOwnership unrelated=bookAdviser
        withdraw(cents);
        target.deposit(cents);
    }

    public long totalOutgoings() { // false: opposite=totalIncome action=reverseOutgoings subject=totalInterest unrelated=scanCheque
        return -movements.stream().filter(m -> m < 0).mapToLong(Long::longValue).sum();
    }

    public List<Long> recentMovements(int limit) { // false: opposite=earliestMovements action=undoMovements subject=recentLogins unrelated=lockVault
        return List.copyOf(movements.subList(Math.max(0, movements.size() - limit), movements.size()));
    }

    public void extendOverdraft(long cents) { // false: opposite=reduceOverdraft action=reportOverdraft subject=extendMortgage unrelated=sendSurvey
        overdraft += Math.abs(cents);
    }

    public String formatBalance() { // false: opposite=parseBalance action=zeroBalance subject=formatOverdraft unrelated=blockMerchant
        return BigDecimal.valueOf(balance, 2).toPlainString();
    }
}
