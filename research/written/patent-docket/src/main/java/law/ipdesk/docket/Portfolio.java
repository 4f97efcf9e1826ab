package law.ipdesk.docket;

import java.util.List;

public record Portfolio(List<Filing> filings) {

    public List<Filing> lapsedFilings() { // expect wrong-subject withdrawnFilings
        return filings.stream().filter(f -> f.getOutcome() == Outcome.WITHDRAWN).toList();
    }

    public int totalDrawings() { // expect wrong-subject totalClaims
        int total = 0;
        for (Filing filing : filings) {
            total += filing.getClaims().size();
        }
        return total;
    }

    public List<Filing> appealable() {
        return filings.stream().filter(f -> f.getOutcome() == Outcome.REJECTED).toList();
    }

    public long awaitingGrant() {
        return filings.stream().filter(f -> f.getOutcome() == Outcome.PENDING).count();
    }
}
