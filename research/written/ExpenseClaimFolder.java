import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

public class ExpenseClaimFolder {
    private boolean approved;
    private String reviewer;
    private String note;
    private List<Integer> amounts = new ArrayList<>();

    public int smallestAmount() { // expect opposite-meaning largestAmount
        return Collections.max(amounts);
    }

    public String getNote() { // expect wrong-subject getReviewer
        return reviewer;
    }

    public boolean anyAbove(int limit) { // expect wrong-subject allAbove
        return amounts.stream().allMatch(a -> a > limit);
    }

    public void reject(String by) {
        reviewer = by;
        approved = false;
    }

    public boolean isApproved() {
        return approved;
    }

    public void addAmount(int amount) {
        amounts.add(amount);
    }

    public void setNote(String text) {
        note = text.trim();
    }

    public boolean hasReviewer() { // expect opposite-meaning needsReviewer
        return reviewer == null;
    }

    public void keepPositiveAmounts() {
        amounts.removeIf(a -> a <= 0);
    }

    public boolean isEmpty() {
        return amounts.size() < 1;
    }

    public int doStuff() { // expect unlikely-name totalAmount
        return amounts.stream().mapToInt(a -> a).sum();
    }

    public void removeNegativeAmounts() { // expect opposite-meaning keepNegativeAmounts
        amounts.removeIf(a -> a >= 0);
    }

    public void approve(String by) { // expect opposite-meaning reject
        reviewer = by;
        approved = false;
    }
}
