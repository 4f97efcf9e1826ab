package net.tidepool.jdbc;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotNull;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.sql.SQLException;
import java.util.List;
import org.junit.jupiter.api.Test;

class SessionPoolTest {

    private final SessionPool pool =
            new SessionPool(List.of(new ConnectionSession(null), new ConnectionSession(null)));

    @Test
    void testGetActiveCount() {
        pool.borrow();
        assertEquals(1, pool.getActiveCount());
    }

    @Test
    void testGetIdleCount() { // expect misnamed-test
        pool.borrow();
        pool.borrow();
        assertEquals(2, pool.getActiveCount());
    }

    @Test
    void shouldThrowWhenPoolIsExhausted() {
        pool.borrow();
        pool.borrow();
        assertThrows(IllegalStateException.class, pool::borrow);
    }

    @Test
    void borrow_fromEmptyPool_returnsNull() { // expect misnamed-test
        SessionPool empty = new SessionPool(List.of());
        assertThrows(IllegalStateException.class, empty::borrow);
    }

    @Test
    void givenBorrowedSession_whenClosed_thenItIsIdleAgain() {
        PooledSession session = pool.borrow();
        session.close();
        assertEquals(2, pool.getIdleCount());
    }

    @Test
    void close_calledTwice_releasesOnce() {
        PooledSession session = pool.borrow();
        session.close();
        session.close();
        assertEquals(0, pool.getActiveCount());
    }

    @Test
    void executeDeleteFailsAfterClose() {
        PooledSession session = pool.borrow();
        session.close();
        try {
            session.executeDelete("DELETE FROM tides");
            throw new AssertionError("no SQLException");
        } catch (SQLException e) {
            assertNotNull(e.getMessage());
        }
    }

    @Test
    void freshPoolIsNotExhausted() {
        assertFalse(pool.isExhausted());
    }

    @Test
    void shouldNotBeExhaustedWhenAllSessionsAreBorrowed() { // expect misnamed-test
        pool.borrow();
        pool.borrow();
        assertTrue(pool.isExhausted());
    }
}
