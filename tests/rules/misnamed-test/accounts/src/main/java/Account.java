import java.util.List;
import java.util.Optional;

/** What the tests beside this file exercise. */
public class Account {
    public enum Status { PENDING, APPROVED, REJECTED, CLOSED }
    public enum Order { ASCENDING, DESCENDING }

    public static class OverdrawnException extends IllegalStateException {}
    public static class FrozenException extends RuntimeException {}

    private final List<Long> entries = new java.util.ArrayList<>();
    private String owner;
    private boolean frozen;

    public static Account parse(String text) { return new Account(); }
    public static long average(List<Long> amounts) { return 0; }

    public boolean deposit(long cents) { return entries.add(cents); }
    public boolean withdraw(long cents) { return entries.add(-cents); }
    public void settle(long cents) { withdraw(cents); }
    public void freeze() { frozen = true; }
    public void unfreeze() { frozen = false; }
    public long peek() { return entries.getLast(); }
    public long pop() { return entries.removeLast(); }
    public void setOwner(String owner) { this.owner = owner; }
    public void setActive(boolean active) {}
    public void setOverdraftEnabled(boolean enabled) {}
    public String getOwner() { return owner; }
    public Status getStatus() { return Status.PENDING; }
    public long getBalance() { return 0; }
    public long getMinDeposit() { return 0; }
    public long getMaxDeposit() { return 0; }
    public long getCreditTotal() { return 0; }
    public long getFeeTotal() { return 0; }
    public boolean isFrozen() { return frozen; }
    public boolean isValid() { return true; }
    public boolean canWithdraw(long cents) { return true; }
    public List<Long> history() { return entries; }
    public List<Long> sorted(Order order) { return entries; }
    public Optional<Long> findByReference(String reference) { return Optional.empty(); }
    public Optional<Long> findByPayee(String payee) { return Optional.empty(); }
    public String exportAsCsv() { return ""; }
    public String exportAsJson() { return ""; }
    public void copyEntries(Account other) {}
    public void copyEntriesToArchive(Account other) {}
}
