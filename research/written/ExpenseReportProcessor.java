import java.util.*;
import org.springframework.data.repository.ListCrudRepository;

public class ExpenseReportProcessor implements ExpenseUseCases {
    enum Status { APPROVED, REJECTED }
    record Report(Long id, long total, Status status) {}
    record Receipt(Long id, String merchant) {}

    private ListCrudRepository<Report, Long> reports;
    private ListCrudRepository<Receipt, Long> receipts;

    @Override
    public void deleteReport(long id) { // expect opposite-meaning saveReport
        Report report = reports.findById(id).orElseThrow();
        reports.save(report);
    }

    @Override
    public void saveReceipt(Receipt receipt) { // expect opposite-meaning deleteReceipt
        Objects.requireNonNull(receipt.merchant());
        receipts.delete(receipt);
    }

    @Override
    public Report approve(Report r) {
        return reports.save(new Report(r.id(), r.total(), Status.APPROVED));
    }

    @Override
    public Report reject(Report r) { // expect opposite-meaning approve
        return reports.save(new Report(r.id(), r.total(), Status.APPROVED));
    }

    public boolean receiptExists(long id) { // expect wrong-subject reportExists
        return reports.existsById(id);
    }

    public void discardReceipt(long id) {
        receipts.deleteById(id);
    }

    public long countReports() { // expect wrong-action deleteAllReports
        long count = reports.count();
        reports.deleteAll();
        return count;
    }

    public long sumTotals() {
        return reports.findAll().stream().mapToLong(Report::total).sum();
    }

    public List<Report> findAllReports() { // expect wrong-subject findRejectedReports
        return reports.findAll().stream().filter(r -> r.status() == Status.REJECTED).toList();
    }

    public boolean isApproved(Report report) {
        return report.status() == Status.APPROVED;
    }

    public Receipt findReceipt(String merchant) { // expect wrong-action createReceipt
        return receipts.save(new Receipt(null, merchant));
    }

    public List<String> getMerchants() {
        return receipts.findAll().stream().map(Receipt::merchant).toList();
    }

    public Report duplicate(Report r) {
        return reports.save(new Report(null, r.total(), null));
    }

    public Receipt requireReceipt(long id) {
        return receipts.findById(id).orElseThrow();
    }
}
