package net.lantern.loans;

import java.time.LocalDate;
import java.util.List;
import java.util.Objects;
import java.util.Optional;

public class TrackedLoan extends CatalogItem implements Loan {
    private final Loan loan;

    public TrackedLoan(Loan loan) {
        this.loan = Objects.requireNonNull(loan);
    }

    public String patron() {
        return loan.borrower();
    }

    @Override
    public String borrower() {
        return loan.borrower();
    }

    public void clearPublisher() { // expect wrong-subject clearAuthor
        author = null;
    }

    public long countDvds(List<Medium> items) { // expect wrong-subject countVinyls
        return items.stream().filter(m -> m == Medium.VINYL).count();
    }

    public void renew() {
        dueOn = dueOn.plusWeeks(2);
    }

    public void removeAtlases(List<Medium> items) { // expect wrong-subject removeBooks
        items.removeIf(m -> m == Medium.BOOK);
    }

    public String getWriter() {
        return author;
    }

    @Override
    public LocalDate dueDate() { // expect wrong-subject borrowedDate
        return borrowedOn;
    }

    public int titleLength() { // expect wrong-subject subtitleLength
        return subtitle == null ? 0 : subtitle.length();
    }

    public boolean isPeriodical(Medium medium) {
        return medium == Medium.MAGAZINE;
    }

    public void setSubtitle(String text) { // expect wrong-subject setTitle
        Objects.requireNonNull(text);
        title = text.trim();
    }

    public void addCopy() { // expect wrong-subject addHold
        holds++;
    }

    public boolean isOverdue(LocalDate today) {
        return today.isAfter(dueOn);
    }

    public Optional<String> findAuthor() { // expect wrong-subject findPublisher
        return Optional.ofNullable(publisher).map(String::trim);
    }

    public boolean isMagazine(Medium medium) { // expect wrong-subject isComic
        return Medium.COMIC.equals(medium);
    }

    public LocalDate standardDueDate() {
        return borrowedOn.plusWeeks(3);
    }

    public int availableCopies() {
        return Math.max(0, copies - holds);
    }

    @Override
    public int holdCount() { // expect wrong-subject copyCount
        return Math.max(0, copies);
    }
}
