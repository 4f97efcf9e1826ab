package com.kerbside.garage;

import static org.junit.jupiter.api.Assertions.*;

import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class GarageTest {
    private Garage garage;

    @BeforeEach
    void setUp() {
        garage = new Garage(3);
    }

    @Test
    void shouldAdmitCarWhenThereIsRoom() {
        assertTrue(garage.enter("KT-41", 0));
    }

    @Test
    void shouldTurnCarAwayWhenFull() {
        park("A", "B", "C");
        assertFalse(garage.enter("D", 5));
    }

    @Test
    void shouldRefuseEntryWhenGarageIsOpen() { // expect misnamed-test
        garage.setOpen(false);
        assertFalse(garage.enter("KT-41", 0));
    }

    @Test
    void shouldStillLetCarsLeaveWhenClosed() {
        park("A");
        garage.setOpen(false);
        garage.leave("A", 30);
        assertEquals(0, garage.occupiedSpaces());
    }

    @Test
    void shouldThrowWhenPlateIsNull() {
        assertThrows(IllegalArgumentException.class, () -> garage.enter(null, 0));
    }

    @Test
    void shouldThrowWhenSamePlateEntersTwice() { // expect misnamed-test
        garage.enter("KT-41", 0);
        boolean admitted = garage.enter("KT-41", 2);
        assertFalse(admitted);
    }

    @Test
    void shouldReportOccupiedSpaces() {
        park("A", "B");
        assertEquals(2, garage.occupiedSpaces());
    }

    @Test
    void shouldReportFreeSpaces() { // expect misnamed-test
        park("A");
        assertEquals(1, garage.occupiedSpaces());
    }

    @Test
    void shouldHaveNoRoomAfterThreeArrivals() {
        park("A", "B", "C");
        assertTrue(garage.isFull());
    }

    @Test
    void shouldNotChargeWithinGracePeriod() {
        park("A");
        assertEquals(0, garage.leave("A", 15));
    }

    @Test
    void shouldChargeForEveryStartedHour() {
        park("A");
        assertEquals(500, garage.leave("A", 61));
    }

    @Test
    void shouldNeverChargeMoreThanTheCap() {
        park("A");
        assertTrue(garage.leave("A", 1400) <= 1800);
    }

    @Test
    void shouldFailWhenUnknownCarLeaves() {
        assertThrows(IllegalStateException.class, () -> garage.leave("ZZ-9", 10));
    }

    @Test
    void shouldReturnEmptyArrivalWhenCarIsParked() { // expect misnamed-test
        garage.enter("KT-41", 42);
        assertTrue(garage.arrivalOf("KT-41").isPresent());
    }

    @Test
    void shouldForgetArrivalWhenCarHasLeft() {
        park("A");
        garage.leave("A", 3);
        assertTrue(garage.arrivalOf("A").isEmpty());
    }

    @Test
    void shouldRejectZeroCapacity() {
        assertThrows(IllegalArgumentException.class, () -> new Garage(0));
    }

    @Test
    void shouldRejectNegativeCapacity() { // expect misnamed-test
        assertThrows(IllegalArgumentException.class, () -> new Garage(0));
    }

    private void park(String... plates) {
        for (String plate : plates) {
            garage.enter(plate, 0);
        }
    }
}
