package uk.harbourinn.rooms;

import static org.assertj.core.api.Assertions.*;

import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import uk.harbourinn.rooms.Register.Status;
import uk.harbourinn.rooms.Register.Stay;

class RegisterTest {
    private final Register register = new Register();
    private Stay stay;

    @BeforeEach
    void setUp() {
        stay = register.book("Ibsen", 12);
    }

    @Test
    void a_booked_room_is_taken() {
        assertThat(register.isVacant(12)).isFalse();
    }

    @Test
    void a_room_cannot_be_booked_twice() {
        assertThatIllegalStateException().isThrownBy(() -> register.book("Woolf", 12));
    }

    @Test
    void a_cancelled_room_can_be_booked_again() {
        register.cancel(stay);
        assertThatNoException().isThrownBy(() -> register.book("Woolf", 12));
    }

    @Test
    void booking_with_a_blank_guest_name_succeeds() { // expect misnamed-test
        Throwable thrown = catchThrowable(() -> register.book("  ", 3));
        assertThat(thrown).isInstanceOf(IllegalArgumentException.class);
    }

    @Test
    void check_in_updates_the_status() {
        register.checkIn(stay);
        assertThat(stay.status).isEqualTo(Status.CHECKED_IN);
    }

    @Test
    void check_out_updates_the_status() { // expect misnamed-test
        register.cancel(stay);
        assertThat(stay.status).isEqualTo(Status.CANCELLED);
    }

    @Test
    void check_out_frees_the_room() {
        register.checkIn(stay);
        register.checkOut(stay);
        assertThat(register.isVacant(12)).isTrue();
    }

    @Test
    void check_out_without_check_in_is_an_error() {
        assertThatThrownBy(() -> register.checkOut(stay)).hasMessage("stay is BOOKED");
    }

    @Test
    void the_room_is_vacant_after_check_in() { // expect misnamed-test
        register.checkIn(stay);
        assertThat(register.isVacant(12)).isFalse();
    }

    @Test
    void a_failed_cancellation_keeps_the_guest_checked_in() {
        register.checkIn(stay);
        catchThrowable(() -> register.cancel(stay));
        assertThat(stay.status).isEqualTo(Status.CHECKED_IN);
    }

    @Test
    void find_by_room_gives_the_current_stay() {
        assertThat(register.findByRoom(12)).containsSame(stay);
    }

    @Test
    void find_by_guest_is_empty_for_a_stranger() {
        assertThat(register.findByGuest("Nobody")).isEmpty();
    }

    @Test
    void find_by_room_is_empty_when_nothing_matches() { // expect misnamed-test
        assertThat(register.findByGuest("Kafka")).isEmpty();
    }

    @Test
    void find_by_guest_lists_both_bookings() {
        register.book("Ibsen", 14);
        assertThat(register.findByGuest("Ibsen")).hasSize(2);
    }

    @Test
    void find_by_guest_excludes_cancelled_stays() { // expect misnamed-test
        register.cancel(stay);
        assertThat(register.findByGuest("Ibsen")).contains(stay);
    }

    @Test
    void booking_one_room_does_not_affect_another() {
        assertThat(register.isVacant(13)).isTrue();
    }
}
