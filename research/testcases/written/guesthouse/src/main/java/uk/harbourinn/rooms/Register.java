package uk.harbourinn.rooms;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

public class Register {
    public enum Status { BOOKED, CHECKED_IN, CHECKED_OUT, CANCELLED }

    public static class Stay {
        final String guest;
        final int room;
        Status status = Status.BOOKED;

        Stay(String guest, int room) {
            this.guest = guest;
            this.room = room;
        }
    }

    private final List<Stay> stays = new ArrayList<>();

    public Stay book(String guest, int room) {
        if (guest.isBlank()) {
            throw new IllegalArgumentException("guest");
        }
        if (!isVacant(room)) {
            throw new IllegalStateException("room taken");
        }
        Stay stay = new Stay(guest, room);
        stays.add(stay);
        return stay;
    }

    public void checkIn(Stay stay) {
        move(stay, Status.BOOKED, Status.CHECKED_IN);
    }

    public void checkOut(Stay stay) {
        move(stay, Status.CHECKED_IN, Status.CHECKED_OUT);
    }

    public void cancel(Stay stay) {
        move(stay, Status.BOOKED, Status.CANCELLED);
    }

    public boolean isVacant(int room) {
        return findByRoom(room).isEmpty();
    }

    public Optional<Stay> findByRoom(int room) {
        return stays.stream()
                .filter(s -> s.room == room && (s.status == Status.BOOKED || s.status == Status.CHECKED_IN))
                .findFirst();
    }

    public List<Stay> findByGuest(String guest) {
        return stays.stream().filter(s -> s.guest.equals(guest)).toList();
    }

    private void move(Stay stay, Status from, Status to) {
        if (stay.status != from) {
            throw new IllegalStateException("stay is " + stay.status);
        }
        stay.status = to;
    }
}
