import java.math.BigDecimal;
import java.util.*;

public class LoyaltyPointsWallet {
    private final List<BigDecimal> entries = new ArrayList<>();
    private BigDecimal balance = BigDecimal.ZERO;
    private boolean frozen;
    private String tier;

    public void deposit(BigDecimal amount) { // expect opposite-meaning withdraw
        requirePositive(amount);
        balance = balance.subtract(amount);
        entries.add(amount.negate());
    }

    public void redeem(BigDecimal amount) {
        requirePositive(amount);
        balance = balance.subtract(amount);
        entries.add(amount.negate());
    }

    private void requirePositive(BigDecimal amount) {
        if (amount.signum() <= 0) {
            throw new IllegalArgumentException("Amount must be positive");
        }
    }

    public BigDecimal getBalance() { // expect wrong-subject getZero
        return BigDecimal.ZERO;
    }

    public boolean isOverdrawn() {
        return balance.signum() < 0;
    }

    public boolean hasPositiveBalance() { // expect opposite-meaning hasNegativeBalance
        return balance.compareTo(BigDecimal.ZERO) < 0;
    }

    public void freeze() {
        frozen = true;
    }

    public void unfreeze() { // expect opposite-meaning freeze
        frozen = true;
    }

    public boolean isUsable() {
        return !frozen;
    }

    public Optional<BigDecimal> largestEntry() {
        return entries.stream().reduce(BigDecimal::max);
    }

    public Optional<BigDecimal> smallestEntry() { // expect opposite-meaning largestEntry
        return entries.stream().reduce(BigDecimal::max);
    }

    public BigDecimal saveHistory() { // expect wrong-action sumHistory
        return entries.stream().reduce(BigDecimal.ZERO, BigDecimal::add);
    }

    public void setTier(String value) {
        tier = Objects.requireNonNull(value);
    }

    public boolean isGold() {
        return "GOLD".equals(tier);
    }
}
