package org.oscillo.ring;

import java.util.NoSuchElementException;
import junit.framework.TestCase;

public class SampleRingTest extends TestCase {
    private SampleRing blank;
    private SampleRing ring;

    protected void setUp() {
        blank = new SampleRing(4);
        ring = new SampleRing(4);
        ring.add(7);
        ring.add(8);
        ring.add(9);
    }

    public void testPeekFirst() {
        assertEquals(Integer.valueOf(7), ring.peekFirst());
        assertEquals(3, ring.size());
    }

    public void testPeekLast() {
        assertEquals(Integer.valueOf(9), ring.peekLast());
        assertEquals(3, ring.size());
    }

    public void testPeekFirstOnEmptyRing() {
        assertNull(blank.peekFirst());
    }

    public void testPeekLastOnEmptyRing() { // expect misnamed-test
        assertNull(blank.peekFirst());
    }

    public void testTakeFromEmptyRingThrows() {
        try {
            blank.take();
            fail("nothing to take");
        } catch (NoSuchElementException expected) {
            // fine
        }
    }

    public void testTakeReturnsOldestSample() {
        assertEquals(7, ring.take());
    }

    public void testAddNullIsAllowed() { // expect misnamed-test
        try {
            ring.add(null);
            fail("expected NullPointerException");
        } catch (NullPointerException expected) {
            assertEquals("sample", expected.getMessage());
        }
    }

    public void testAddBeyondLimitDoesNotThrow() {
        try {
            ring.add(10);
            ring.add(11);
        } catch (RuntimeException e) {
            fail("overflow should be silent: " + e);
        }
    }

    public void testOverflowEvictsOldest() {
        ring.add(10);
        ring.add(11);
        assertFalse(ring.contains(7));
    }

    public void testContainsReturnsTrueForStoredSample() {
        assertTrue("8 was not found", ring.contains(8));
    }

    public void testContainsReturnsTrueForMissingSample() { // expect misnamed-test
        assertFalse(ring.contains(100));
    }

    public void testEmptyAfterClear() {
        ring.add(1);
        ring.clear();
        assertEquals(0, ring.size());
    }

    public void testCopyReturnsSameInstance() { // expect misnamed-test
        assertNotSame(ring, ring.copy());
    }

    public void testCopyIsIndependent() {
        SampleRing other = ring.copy();
        ring.clear();
        assertEquals(3, other.size());
    }

    public void testToString() {
        assertEquals("[7, 8, 9]", "" + ring);
    }

    public void testSizeIsTwoAfterOneTake() {
        ring.take();
        assertEquals(2, ring.size());
    }

    public void testSizeOfEmptyRing() { // expect misnamed-test
        assertEquals(3, ring.size());
    }
}
