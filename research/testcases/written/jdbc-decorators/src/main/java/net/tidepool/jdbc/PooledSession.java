package net.tidepool.jdbc;

import java.sql.SQLException;

public class PooledSession extends ForwardingSession {

    private final SessionPool pool;
    private boolean closed;

    public PooledSession(SqlSession delegate, SessionPool pool) {
        super(delegate);
        this.pool = pool;
    }

    @Override
    public String getSchema() throws SQLException {
        checkOpen();
        return delegate.getCatalog();
    }

    @Override
    public void setReadOnly(boolean flag) throws SQLException {
        checkOpen();
        try {
            delegate.setAutoCommit(flag);
        } catch (SQLException e) {
            closed = true;
            throw e;
        }
    }

    public int executeDelete(String sql) throws SQLException {
        checkOpen();
        return delegate.executeUpdate(sql);
    }

    public void close() {
        if (!closed) {
            closed = true;
            pool.release(delegate);
        }
    }

    private void checkOpen() throws SQLException {
        if (closed) {
            throw new SQLException("Session is closed");
        }
    }
}
