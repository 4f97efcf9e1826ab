import java.sql.*;
import java.util.*;

public class VineyardParcelDao {
    private final Connection connection;

    public VineyardParcelDao(Connection connection) {
        this.connection = connection;
    }

    private int executeUpdate(String sql, long id) throws SQLException {
        try (PreparedStatement statement = connection.prepareStatement(sql)) {
            statement.setLong(1, id);
            return statement.executeUpdate();
        }
    }

    private List<String> queryStrings(String sql) throws SQLException {
        List<String> result = new ArrayList<>();
        try (Statement statement = connection.createStatement(); ResultSet rows = statement.executeQuery(sql)) {
            while (rows.next()) {
                result.add(rows.getString(1));
            }
        }
        return result;
    }

    public void insertParcel(long id) throws SQLException { // expect opposite-meaning deleteParcel
        executeUpdate("DELETE FROM parcel WHERE id = ?", id);
    }

    public void removeHarvests(long parcelId) throws SQLException {
        executeUpdate("DELETE FROM harvest WHERE parcel_id = ?", parcelId);
    }

    public void archive(long id) throws SQLException {
        executeUpdate("UPDATE parcel SET archived = TRUE WHERE id = ?", id);
    }

    public List<String> findAll() throws SQLException { // expect wrong-subject findOrganic
        return queryStrings("SELECT name FROM parcel WHERE organic = TRUE");
    }

    public List<String> findAllIrrigated() throws SQLException {
        return queryStrings("SELECT name FROM parcel WHERE irrigated = TRUE");
    }

    public List<String> listByAreaAscending() throws SQLException { // expect opposite-meaning listByAreaDescending
        return queryStrings("SELECT name FROM parcel ORDER BY area DESC");
    }

    public List<String> listNewestFirst() throws SQLException {
        return queryStrings("SELECT name FROM parcel ORDER BY planted_on DESC");
    }

    public boolean isLeased(long id) throws SQLException { // expect wrong-action deleteLease
        return executeUpdate("DELETE FROM lease WHERE parcel_id = ?", id) > 0;
    }

    public void beginTransaction() throws SQLException {
        connection.setAutoCommit(false);
    }

    public void commit() throws SQLException { // expect opposite-meaning rollback
        connection.rollback();
    }

    public boolean isConnected() throws SQLException {
        return !connection.isClosed();
    }

    public void openConnection() throws SQLException { // expect opposite-meaning closeConnection
        if (!connection.isClosed()) {
            connection.close();
        }
    }
}
