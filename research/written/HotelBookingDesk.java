import java.util.*;
import org.springframework.data.repository.ListCrudRepository;

public class HotelBookingDesk {
    enum Status { CONFIRMED, CANCELLED }
    record Booking(Long id, String guest, Status status) {}
    record Room(Long id, int floor, int beds) {}
    interface Bookings extends ListCrudRepository<Booking, Long> {}
    interface Rooms extends ListCrudRepository<Room, Long> {}

    private Bookings bookings;
    private Rooms rooms;

    public Booking confirmBooking(Booking b) { // expect opposite-meaning cancelBooking
        return bookings.save(new Booking(b.id(), b.guest(), Status.CANCELLED));
    }

    public Booking cancelStay(Booking b) {
        return bookings.save(new Booking(b.id(), b.guest(), Status.CANCELLED));
    }

    public void deleteAllRooms() { // expect wrong-subject deleteAllBookings
        bookings.deleteAll();
    }

    public long countRooms() {
        return rooms.count();
    }

    public List<Room> findRoomsByFloor(int value) { // expect wrong-subject findRoomsByBeds
        return rooms.findAll().stream().filter(r -> r.beds() == value).toList();
    }

    public int countBeds() {
        return rooms.findAll().stream().mapToInt(Room::beds).sum();
    }

    public void saveRoom(long id) { // expect opposite-meaning deleteRoom
        Room room = rooms.findById(id).orElseThrow();
        rooms.delete(room);
    }

    public void checkOut(long id) {
        bookings.deleteById(id);
    }

    public Booking findBooking(String guest) { // expect wrong-action createBooking
        return bookings.save(new Booking(null, guest, Status.CONFIRMED));
    }

    public boolean isFull() {
        return bookings.count() >= rooms.count();
    }

    public Status isConfirmed(long id) { // expect wrong-action getStatus
        return bookings.findById(id).orElseThrow().status();
    }

    public List<String> listGuests() {
        return bookings.findAll().stream().map(Booking::guest).toList();
    }

    public List<Booking> getBookings() { // expect wrong-action drainBookings
        List<Booking> result = bookings.findAll();
        bookings.deleteAll(result);
        return result;
    }

    public Room addRoom(int floor, int beds) {
        return rooms.save(new Room(null, floor, beds));
    }
}
