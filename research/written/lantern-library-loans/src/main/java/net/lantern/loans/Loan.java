package net.lantern.loans;

import java.time.LocalDate;

public interface Loan {
    String borrower();

    LocalDate dueDate();

    int holdCount();
}
