package com.palletworks.stock;

import static org.testng.Assert.*;

import java.util.List;
import org.testng.annotations.BeforeMethod;
import org.testng.annotations.DataProvider;
import org.testng.annotations.Test;

public class StockroomTest {
    private static final boolean ASCENDING = true;
    private static final boolean DESCENDING = false;

    private Stockroom room;

    @BeforeMethod
    public void setUp() {
        room = new Stockroom();
        room.receive("bolt", 10);
        room.receive("nut", 3);
    }

    @DataProvider
    public Object[][] affordable() {
        return new Object[][] {{1}, {9}, {10}};
    }

    @Test
    public void whenReceivingMore_thenQuantitiesAddUp() {
        room.receive("nut", 4);
        assertEquals(room.available("nut"), 7);
    }

    @Test(expectedExceptions = IllegalArgumentException.class)
    public void whenReceivingZero_thenNothingIsThrown() { // expect misnamed-test
        room.receive("nut", 0);
    }

    @Test
    public void whenReceivingNegativeQuantity_thenRejected() {
        assertThrows(IllegalArgumentException.class, () -> room.receive("nut", -2));
    }

    @Test(dataProvider = "affordable")
    public void whenStockSuffices_thenReservationFails(int quantity) { // expect misnamed-test
        assertTrue(room.reserve("bolt", quantity));
    }

    @Test
    public void whenStockIsShort_thenReservationFails() {
        assertFalse(room.reserve("nut", 4), "reservation succeeded");
    }

    @Test
    public void whenReservationFails_thenNothingIsHeld() {
        room.reserve("nut", 4);
        assertEquals(room.reserved("nut"), 0);
    }

    @Test
    public void whenEverythingIsReserved_thenOutOfStock() {
        room.reserve("nut", 3);
        assertFalse(room.inStock("nut"));
    }

    @Test
    public void whenReleased_thenAvailableAgain() {
        room.reserve("nut", 3);
        room.release("nut");
        assertTrue(room.inStock("nut"));
    }

    @Test
    public void whenReleasingUnknownSku_thenNoError() {
        room.release("widget");
    }

    @Test
    public void whenReleasingUnknownSku_thenReservedIsZero() { // expect misnamed-test
        room.reserve("widget", 1);
        assertEquals(room.reserved("widget"), 0);
    }

    @Test
    public void whenSkuIsUnknown_thenAvailableIsZero() {
        assertEquals(room.available("widget"), 0);
    }

    @Test
    public void whenSortedAscending_thenFollowsQuantity() {
        assertEquals(room.byQuantity(ASCENDING), List.of("nut", "bolt"));
    }

    @Test
    public void whenSortedDescending_thenFollowsQuantity() { // expect misnamed-test
        room.receive("washer", 6);
        assertEquals(room.byQuantity(ASCENDING), List.of("nut", "washer", "bolt"));
    }

    @Test
    public void whenSortedDescending_thenSmallestIsLast() {
        assertEquals(room.byQuantity(DESCENDING).get(1), "nut");
    }

    @Test
    public void whenOneSkuIsBelowThreshold_thenListIsEmpty() { // expect misnamed-test
        assertEquals(room.below(5), List.of("nut"));
    }

    @Test
    public void whenQuantityEqualsThreshold_thenNotListed() {
        assertEquals(room.below(3), List.of());
    }
}
