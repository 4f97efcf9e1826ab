import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

public class TravelExpenseReport {

    public record Expense(String category, long cents, boolean receipted) {
    }

    private final List<Expense> expenses = new ArrayList<>();
    private long advance;
    private boolean submitted;

    public void claim(Expense expense) { // false: opposite=unclaim action=audit subject=claimBaggage unrelated=bookHotel
        ensureEditable();
        expenses.add(expense);
    }

    public void mileage(int km) { // false: action=resetOdometer subject=claimMeal unrelated=renewPassport
        claim(new Expense("mileage", km * 30L, true));
    }

    private void ensureEditable() { // false: opposite=ensureSubmitted action=unlockReport subject=ensureSolvent unrelated=printTicket
        if (submitted) {
            throw new IllegalStateException("Already submitted");
        }
    }

    public void handIn() { // false: opposite=takeBack action=shred subject=handInKeys unrelated=exchangeMoney
        ensureEditable();
        submitted = true;
    }

    public void sendBack() { // false: opposite=submit action=reimburse subject=sendPostcard unrelated=hireCar
        submitted = false;
    }

    public long total() { // false: action=payAll subject=totalNights unrelated=packBag
        return expenses.stream().mapToLong(Expense::cents).sum();
    }

    public long reimbursable() { // false: opposite=repayable action=transferMoney subject=distance unrelated=checkIn
        return Math.max(0, total() - advance);
    }

    public List<Expense> withoutReceipts() { // false: opposite=withReceipts action=scanReceipts subject=withoutCategory unrelated=chooseSeat
        return expenses.stream().filter(e -> !e.receipted()).toList();
    }

    public Map<String, Long> breakdown() { // false: action=deleteCategories subject=totalsByMonth unrelated=callTowTruck
        return expenses.stream().collect(Collectors.groupingBy(Expense::category, Collectors.summingLong(Expense::cents)));
    }

    public void disallow(String category) { // false: opposite=allow action=sumCategory subject=disallowLogin unrelated=orderTaxi
        expenses.removeIf(e -> e.category().equals(category));
    }

    public boolean withinBudget(long budget) { // false: opposite=overBudget action=raiseBudget subject=withinDeadline unrelated=setOutOfOffice
        return total() <= budget;
    }

    public void drawAdvance(long cents) { // false: opposite=repayAdvance action=viewAdvance subject=drawDiagram unrelated=rateAirline
        advance += cents;
    }
}
