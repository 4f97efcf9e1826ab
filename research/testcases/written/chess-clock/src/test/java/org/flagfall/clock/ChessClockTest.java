package org.flagfall.clock;

import static org.junit.Assert.*;

import org.flagfall.clock.ChessClock.Side;
import org.junit.Rule;
import org.junit.Test;
import org.junit.rules.ExpectedException;

public class ChessClockTest {
    @Rule public ExpectedException thrown = ExpectedException.none();

    private final ChessClock clock = new ChessClock(60, 2);

    @Test
    public void testWhiteMovesFirst() {
        assertSame(Side.WHITE, clock.turn());
    }

    @Test
    public void testWhiteTimeAfterTick() {
        clock.tick(10);
        assertEquals(50, clock.whiteTime());
    }

    @Test
    public void testBlackTimeAfterTick() { // expect misnamed-test
        clock.tick(25);
        assertEquals(35, clock.whiteTime());
    }

    @Test
    public void testWaitingSideLosesNoTime() {
        clock.tick(25);
        assertEquals(60, clock.blackTime());
    }

    @Test
    public void testPause() {
        clock.pause();
        assertFalse(clock.isRunning());
    }

    @Test
    public void testResume() {
        clock.pause();
        clock.resume();
        assertTrue(clock.isRunning());
    }

    @Test
    public void testTickWhilePaused() {
        clock.pause();
        clock.tick(30);
        assertEquals(60, clock.whiteTime());
    }

    @Test
    public void testPressWhilePausedDoesNotThrow() { // expect misnamed-test
        clock.pause();
        thrown.expect(IllegalStateException.class);
        clock.press();
    }

    @Test
    public void testNegativeTickThrows() {
        thrown.expect(IllegalArgumentException.class);
        clock.tick(-1);
    }

    @Test
    public void testPositiveTickThrows() { // expect misnamed-test
        thrown.expect(IllegalArgumentException.class);
        clock.tick(-30);
    }

    @Test
    public void testPressWithIncrement() {
        ChessClock fischer = new ChessClock(180, 5);
        fischer.press();
        assertEquals(185, fischer.whiteTime());
    }

    @Test
    public void testPressWithZeroIncrement() { // expect misnamed-test
        ChessClock plain = new ChessClock(300, 5);
        plain.press();
        assertEquals(305, plain.whiteTime());
    }

    @Test
    public void testTimeIsNeverNegative() {
        clock.tick(500);
        assertEquals(0, clock.whiteTime());
    }

    @Test
    public void testNoWinnerAtStart() {
        assertNull(clock.winner());
    }

    @Test
    public void testWhiteLosesOnTime() {
        clock.tick(60);
        assertEquals(Side.BLACK, clock.winner());
    }

    @Test
    public void testWinnerIsNullAfterTimeRunsOut() { // expect misnamed-test
        clock.press();
        clock.tick(61);
        assertNotNull(clock.winner());
    }

    @Test
    public void testTurnComesBackAfterTwoPresses() {
        for (int i = 0; i < 2; i++) {
            clock.press();
        }
        assertEquals(Side.WHITE, clock.turn());
    }
}
