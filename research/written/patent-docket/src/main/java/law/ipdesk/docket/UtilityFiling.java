package law.ipdesk.docket;

import java.time.LocalDate;
import java.util.List;

public class UtilityFiling extends Filing {

    public int addClaim(String text) { // expect wrong-subject addCitation
        if (text.isBlank()) {
            throw new IllegalArgumentException("Empty text");
        }
        citations.add(text);
        return citations.size();
    }

    public int grantYear() { // expect wrong-subject filingYear
        return getFilingDate().getYear();
    }

    public void withdraw() { // expect wrong-subject reject
        if (outcome == Outcome.PENDING) {
            setOutcome(Outcome.REJECTED);
        }
    }

    public LocalDate expiryDate() {
        return filingDate.plusYears(20);
    }

    public LocalDate foreignFilingDeadline() {
        return priorityDate.plusMonths(12);
    }

    public int figureCount() {
        return drawings.size();
    }

    public List<String> priorArt() {
        return List.copyOf(citations);
    }

    public boolean isEnforceable() {
        return outcome == Outcome.GRANTED;
    }
}
