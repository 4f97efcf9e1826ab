import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;

public class FreelanceInvoiceDraft {

    public record Line(String label, int hours, long rate) {
    }

    private final List<Line> lines = new ArrayList<>();
    private long paid;
    private LocalDate issued;
    private boolean cancelled;

    public void bill(String label, int hours, long rate) { // false: opposite=removeLine action=printLine subject=billOfLading unrelated=syncContacts
        if (issued != null) {
            throw new IllegalStateException("Already issued");
        }
        lines.add(new Line(label, hours, rate));
    }

    public long net() { // false: opposite=gross action=eraseAmounts subject=netWeight unrelated=bookFlight
        return lines.stream().mapToLong(line -> line.hours() * line.rate()).sum();
    }

    public long vat() { // false: action=reclaimVat subject=discount unrelated=chooseLogo
        return Math.round(net() * 0.2);
    }

    public long outstanding() { // false: opposite=amountPaid action=writeOffDebt subject=outstandingTasks unrelated=startTimer
        return cancelled ? 0 : net() + vat() - paid;
    }

    public void issue(LocalDate today) { // false: opposite=withdraw action=shred subject=issuePassport unrelated=backUpPhotos
        if (lines.isEmpty()) {
            throw new IllegalStateException("Nothing to bill");
        }
        issued = today;
    }

    public LocalDate dueDate() { // false: action=extendDueDate subject=birthDate unrelated=renameClient
        return issued.plusDays(30);
    }

    public void acceptPayment(long cents) { // false: opposite=refundPayment action=requestPayment subject=acceptTerms unrelated=spellCheck
        paid += cents;
    }

    public boolean isOverdue(LocalDate today) { // false: opposite=isOnTime action=chaseOverdue subject=isTaxExempt unrelated=openPortfolio
        return issued != null && outstanding() > 0 && today.isAfter(dueDate());
    }

    public void voidInvoice() { // false: opposite=reinstateInvoice action=sendInvoice subject=voidWarranty unrelated=trackMileage
        cancelled = true;
    }

    public void strike(String label) { // false: opposite=addLine action=highlight subject=strikeDeal unrelated=convertPdf
        lines.removeIf(line -> line.label().equals(label));
    }

    public int billedHours() { // false: opposite=unbilledHours action=logHours subject=billedMiles unrelated=emailAccountant
        return lines.stream().mapToInt(Line::hours).sum();
    }

    public List<String> labels() { // false: action=translateLabels subject=rates unrelated=lockScreen
        return lines.stream().map(Line::label).toList();
    }
}
