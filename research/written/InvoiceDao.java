import java.sql.*;
import java.util.ArrayList;
import java.util.List;

public class InvoiceDao {
    private final Connection connection;

    public InvoiceDao(Connection connection) {
        this.connection = connection;
    }

    public void insertInvoice(long id, long cents) throws SQLException { // false: opposite=deleteInvoice action=selectInvoice subject=insertCustomer unrelated=vacuumDatabase
        execute("INSERT INTO invoice (id, cents) VALUES (?, ?)", id, cents);
    }

    public void markPaid(long id) throws SQLException { // false: opposite=markUnpaid action=checkPaid subject=markDisputed unrelated=createIndex
        execute("UPDATE invoice SET paid = TRUE WHERE id = ?", id);
    }

    public int deleteDrafts() throws SQLException { // false: opposite=createDrafts action=countDrafts subject=deletePaid unrelated=schemaVersion
        return execute("DELETE FROM invoice WHERE status = 'DRAFT'");
    }

    public void writeOff(long id) throws SQLException { // false: opposite=collectDebt action=printInvoice unrelated=openPool
        execute("UPDATE invoice SET status = 'UNCOLLECTIBLE' WHERE id = ?", id);
    }

    public long countUnpaid() throws SQLException { // false: opposite=countPaid action=settleUnpaid subject=countCustomers unrelated=pingLatency
        return scalar("SELECT COUNT(*) FROM invoice WHERE paid = FALSE");
    }

    public long revenue() throws SQLException { // false: opposite=expenses action=refundRevenue subject=outstandingDebt unrelated=tableSize
        return scalar("SELECT SUM(cents) FROM invoice WHERE paid = TRUE");
    }

    public List<Long> findOverdueIds() throws SQLException { // false: opposite=findPunctualIds action=cancelOverdue subject=findDraftIds unrelated=migrateSchema
        List<Long> ids = new ArrayList<>();
        try (Statement statement = connection.createStatement();
             ResultSet rows = statement.executeQuery("SELECT id FROM invoice WHERE NOT paid AND due < CURRENT_DATE")) {
            while (rows.next()) {
                ids.add(rows.getLong("id"));
            }
        }
        return ids;
    }

    public void begin() throws SQLException { // false: opposite=endTransaction action=rollBack unrelated=emailInvoice
        connection.setAutoCommit(false);
    }

    public void commit() throws SQLException { // false: opposite=rollback action=reconnect unrelated=renderPdf
        connection.commit();
        connection.setAutoCommit(true);
    }

    public void disconnect() throws SQLException { // false: opposite=connect action=testConnection subject=disconnectPrinter unrelated=applyLateFees
        if (!connection.isClosed()) {
            connection.close();
        }
    }

    private int execute(String sql, Object... args) throws SQLException { // false: action=formatSql subject=executeShellCommand unrelated=vatRate
        try (PreparedStatement statement = connection.prepareStatement(sql)) {
            for (int i = 0; i < args.length; i++) {
                statement.setObject(i + 1, args[i]);
            }
            return statement.executeUpdate();
        }
    }

    private long scalar(String sql) throws SQLException { // false: action=escapeSql subject=queryAllRows unrelated=connectionTimeout
        try (Statement statement = connection.createStatement(); ResultSet rows = statement.executeQuery(sql)) {
            return rows.next() ? rows.getLong(1) : 0;
        }
    }
}
