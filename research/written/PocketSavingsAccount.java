import java.util.ArrayList;
import java.util.List;

public class PocketSavingsAccount {

    private long balance;
    private boolean frozen;
    private double rate = 0.02;
    private final List<Long> history = new ArrayList<>();

    public void deposit(long cents) { // false: action=printDeposit subject=addOwner unrelated=closeBranch
        balance += cents;
        history.add(cents);
    }

    public void withdraw(long cents) { // false: action=previewWithdrawal subject=withdrawConsent unrelated=renameAccount
        if (frozen || cents > balance) {
            throw new IllegalStateException("Declined");
        }
        balance -= cents;
        history.add(-cents);
    }

    public void freeze() { // false: opposite=unfreeze action=audit subject=freezeScreen unrelated=printCard
        frozen = true;
    }

    public void accrue() { // false: opposite=deductInterest action=showInterest subject=addLateFee unrelated=changePin
        deposit(Math.round(balance * rate / 12));
    }

    public boolean canAfford(long cents) { // false: opposite=isTooExpensive action=pay subject=canLogIn unrelated=isJoint
        return balance >= cents;
    }

    public long largestDeposit() { // false: opposite=smallestDeposit action=cancelLargestDeposit subject=largestWithdrawal unrelated=sortCode
        return history.stream().filter(v -> v > 0).max(Long::compare).orElse(0L);
    }

    public long countWithdrawals() { // false: opposite=countDeposits action=sumWithdrawals subject=countCards unrelated=emailBank
        return history.stream().filter(v -> v < 0).count();
    }

    public void transferTo(PocketSavingsAccount other, long cents) { // false: opposite=collectFrom action=compareWith subject=transferOwnership unrelated=resetPassword
        withdraw(cents);
        other.deposit(cents);
    }

    public String formatBalance() { // false: opposite=parseBalance action=resetBalance subject=formatRate unrelated=findBranch
        return String.format("$%.2f", balance / 100.0);
    }

    public void printStatement() { // false: action=shredStatement subject=printAddress unrelated=lockVault
        for (long entry : history) {
            System.out.printf("%+10.2f%n", entry / 100.0);
        }
    }

    public void raiseRate(double step) { // false: opposite=cutRate action=reportRate subject=raiseLimit unrelated=orderCheques
        rate += step;
    }

    public void reverseLast() { // false: opposite=repeatLast action=printLast subject=reverseFirst unrelated=verifyEmail
        if (!history.isEmpty()) {
            balance -= history.remove(history.size() - 1);
        }
    }
}
