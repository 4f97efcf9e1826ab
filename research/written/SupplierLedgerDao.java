import java.util.List;
import org.springframework.jdbc.core.JdbcTemplate;

public class SupplierLedgerDao {
    record Supplier(long id, String name) {}

    private final JdbcTemplate jdbc;

    public SupplierLedgerDao(JdbcTemplate jdbc) {
        this.jdbc = jdbc;
    }

    public void insertSupplier(Supplier supplier) { // expect opposite-meaning deleteSupplier
        jdbc.update("DELETE FROM supplier WHERE id = ?", supplier.id());
    }

    public void deleteInvoice(long id) {
        jdbc.update("UPDATE invoice SET deleted = TRUE WHERE id = ?", id);
    }

    public long countSuppliers() { // expect wrong-subject countInvoices
        return jdbc.queryForObject("SELECT COUNT(*) FROM invoice", Long.class);
    }

    public boolean supplierExists(long id) {
        return jdbc.queryForObject("SELECT COUNT(*) FROM supplier WHERE id = ?", Long.class, id) > 0;
    }

    public List<Long> findIdsByCountry(String value) { // expect wrong-subject findIdsByEmail
        return jdbc.queryForList("SELECT id FROM supplier WHERE email = ?", Long.class, value);
    }

    public void markPaid(long id) {
        jdbc.update("UPDATE invoice SET status = 'PAID' WHERE id = ?", id);
    }

    public void approveInvoice(long id) { // expect opposite-meaning rejectInvoice
        jdbc.update("UPDATE invoice SET status = 'REJECTED' WHERE id = ?", id);
    }

    public List<Long> findUnpaidInvoiceIds() {
        return jdbc.queryForList("SELECT id FROM invoice WHERE status <> 'PAID'", Long.class);
    }

    public List<Long> findInvoicesNewestFirst() { // expect opposite-meaning findInvoicesOldestFirst
        return jdbc.queryForList("SELECT id FROM invoice ORDER BY created_at ASC", Long.class);
    }

    public void saveTags(long id, List<String> tags) {
        jdbc.update("DELETE FROM supplier_tag WHERE supplier_id = ?", id);
        tags.forEach(tag -> jdbc.update("INSERT INTO supplier_tag VALUES (?, ?)", id, tag));
    }

    public String getSupplierName(long id) { // expect wrong-action removeSupplier
        String name = jdbc.queryForObject("SELECT name FROM supplier WHERE id = ?", String.class, id);
        jdbc.update("DELETE FROM supplier WHERE id = ?", id);
        return name;
    }

    public void addNote(long id, String note) {
        jdbc.update("INSERT INTO supplier_note VALUES (?, ?)", id, note);
    }

    public Long hasNotes(long id) { // expect wrong-action countNotes
        return jdbc.queryForObject("SELECT COUNT(*) FROM supplier_note WHERE supplier_id = ?", Long.class, id);
    }

    public void unblockSupplier(long id) {
        jdbc.update("DELETE FROM blocked_supplier WHERE supplier_id = ?", id);
    }
}
