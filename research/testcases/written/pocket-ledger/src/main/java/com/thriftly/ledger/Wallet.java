package com.thriftly.ledger;

public class Wallet {
    public interface Listener {
        void credited(long cents);

        void debited(long cents);
    }

    private final Listener listener;
    private long balance;
    private boolean frozen;

    public Wallet(long balance, Listener listener) {
        this.balance = balance;
        this.listener = listener;
    }

    public void deposit(long cents) {
        requirePositive(cents);
        balance += cents;
        listener.credited(cents);
    }

    public boolean withdraw(long cents) {
        requirePositive(cents);
        if (frozen || cents > balance) {
            return false;
        }
        balance -= cents;
        listener.debited(cents);
        return true;
    }

    public void transferTo(Wallet other, long cents) {
        if (withdraw(cents)) {
            other.deposit(cents);
        }
    }

    public void setFrozen(boolean frozen) {
        this.frozen = frozen;
    }

    public long balance() {
        return balance;
    }

    private static void requirePositive(long cents) {
        if (cents <= 0) {
            throw new IllegalArgumentException("amount must be positive");
        }
    }
}
