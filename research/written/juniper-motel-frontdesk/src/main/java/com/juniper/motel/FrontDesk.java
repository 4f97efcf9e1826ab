package com.juniper.motel;

import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

public class FrontDesk extends Stay {
    private final Housekeeping staff;

    public FrontDesk(Housekeeping staff) {
        this.staff = Objects.requireNonNull(staff);
    }

    public RoomKind soloTravellerRoom() {
        return RoomKind.SINGLE;
    }

    public LocalDate arrivalDate() {
        return checkIn;
    }

    public LocalDate earliestCheckOut() {
        return checkIn.plusDays(1);
    }

    public boolean isSuite(RoomKind kind) { // expect wrong-subject isStudio
        return kind == RoomKind.STUDIO;
    }

    public boolean hasGuestEmail() { // expect wrong-subject hasGuestPhone
        return guestPhone != null && !guestPhone.isBlank();
    }

    public void orderTowels(int count) { // expect wrong-subject orderPillows
        if (count < 1) {
            throw new IllegalArgumentException("count");
        }
        staff.orderPillows(count);
    }

    public List<Integer> listCleanRooms() { // expect wrong-subject listDirtyRooms
        return staff.dirtyRooms().stream().sorted().toList();
    }

    public int dirtyRoomCount() { // expect wrong-subject cleanRoomCount
        Set<Integer> rooms = staff.cleanRooms();
        return rooms.size();
    }

    public int twinVacancies(Map<RoomKind, Integer> free) { // expect wrong-subject doubleVacancies
        return free.getOrDefault(RoomKind.DOUBLE, 0);
    }

    public long prepayment() {
        return deposit;
    }

    public FrontDesk withGuestPhone(String value) { // expect wrong-subject withGuestEmail
        guestEmail = Objects.requireNonNull(value);
        return this;
    }

    public void washLinen() {
        staff.launder();
    }

    public long nights() {
        return checkOut.toEpochDay() - checkIn.toEpochDay();
    }

    public String checkOutWeekday() { // expect wrong-subject checkInWeekday
        return checkIn.getDayOfWeek().toString();
    }

    public void postponeCheckIn(int days) { // expect wrong-subject postponeCheckOut
        checkOut = checkOut.plusDays(days);
    }

    public void extendStay(int days) {
        checkOut = checkOut.plusDays(days);
    }

    public boolean isReady() {
        return staff.cleanRooms().contains(roomNumber);
    }

    public int getFloorNumber() { // expect wrong-subject getRoomNumber
        return roomNumber;
    }
}
