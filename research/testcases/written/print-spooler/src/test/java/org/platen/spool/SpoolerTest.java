package org.platen.spool;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.mockito.BDDMockito.*;

import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.mockito.InOrder;

class SpoolerTest {
    private final Printer printer = mock(Printer.class);
    private final Spooler spooler = new Spooler(printer);

    @BeforeEach
    void setUp() {
        given(printer.isOnline()).willReturn(true);
    }

    @Test
    void given_online_printer_when_flushed_then_document_is_printed() {
        spooler.submit("memo");
        spooler.flush();
        then(printer).should().print("memo");
    }

    @Test
    void given_offline_printer_when_flushed_then_nothing_is_printed() {
        given(printer.isOnline()).willReturn(false);
        spooler.submit("memo");
        spooler.flush();
        then(printer).should(never()).print(any());
    }

    @Test
    void given_online_printer_when_flushed_then_job_stays_pending() { // expect misnamed-test
        given(printer.isOnline()).willReturn(false);
        spooler.submit("memo");
        spooler.flush();
        assertThat(spooler.pending()).isOne();
    }

    @Test
    void given_printer_goes_offline_midway_when_flushed_then_one_job_is_printed() {
        given(printer.isOnline()).willReturn(true, false);
        spooler.submit("memo");
        spooler.submit("map");
        assertThat(spooler.flush()).isEqualTo(1);
    }

    @Test
    void given_empty_queue_when_flushed_then_returns_zero() {
        assertThat(spooler.flush()).isZero();
    }

    @Test
    void given_empty_queue_when_flushed_then_returns_job_count() { // expect misnamed-test
        spooler.submit("memo");
        spooler.submit("map");
        assertThat(spooler.flush()).isEqualTo(2);
    }

    @Test
    void given_one_job_when_flushed_then_queue_is_empty() {
        spooler.submit("memo");
        spooler.flush();
        assertThat(spooler.pending()).isZero();
    }

    @Test
    void given_urgent_job_when_flushed_then_it_is_printed_first() {
        spooler.submit("memo");
        spooler.submitUrgent("summons");
        spooler.flush();
        InOrder order = inOrder(printer);
        order.verify(printer).print("summons");
        order.verify(printer).print("memo");
    }

    @Test
    void given_urgent_job_when_withdrawn_then_returns_true() { // expect misnamed-test
        spooler.submit("memo");
        assertThat(spooler.withdraw("memo")).isTrue();
    }

    @Test
    void given_printed_job_when_withdrawn_then_it_is_too_late() {
        spooler.submit("memo");
        spooler.flush();
        assertThat(spooler.withdraw("memo")).isFalse();
    }

    @Test
    void given_stapling_on_when_flushed_then_staples() {
        spooler.setStapling(true);
        spooler.submit("memo");
        spooler.flush();
        then(printer).should().staple();
    }

    @Test
    void given_stapling_off_when_flushed_then_staples() { // expect misnamed-test
        spooler.setStapling(false);
        spooler.submit("memo");
        spooler.flush();
        then(printer).should(never()).staple();
    }

    @Test
    void given_one_job_when_flushed_twice_then_it_is_printed_once() {
        spooler.submit("memo");
        spooler.flush();
        spooler.flush();
        then(printer).should(times(1)).print("memo");
    }

    @Test
    void given_same_job_submitted_twice_when_flushed_then_it_is_printed_once() { // expect misnamed-test
        spooler.submit("memo");
        spooler.submit("memo");
        spooler.flush();
        then(printer).should(times(2)).print("memo");
    }

    @Test
    void given_paper_jam_when_flushed_then_job_is_not_lost() {
        willThrow(new IllegalStateException("jam")).given(printer).print("memo");
        spooler.submit("memo");
        assertThatThrownBy(spooler::flush).hasMessage("jam");
        assertThat(spooler.pending()).isOne();
    }

    @Test
    void given_no_flush_when_submitted_then_printer_is_untouched() {
        spooler.submit("memo");
        then(printer).shouldHaveNoInteractions();
    }
}
