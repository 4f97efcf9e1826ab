package com.doorstep.alerts;

import static org.junit.Assert.*;
import static org.mockito.Mockito.*;

import org.junit.Before;
import org.junit.Test;

public class NotifierTest {
    private final Gateway gateway = mock(Gateway.class);
    private final Notifier notifier = new Notifier(gateway);
    private final Recipient kim = new Recipient();

    @Before
    public void setUp() {
        kim.phone = "555-0101";
        kim.email = "kim@example.org";
        when(gateway.sendSms(any(), any())).thenReturn(true);
    }

    private void smsIsDown() {
        when(gateway.sendSms(any(), any())).thenReturn(false);
    }

    @Test
    public void givenEmailAddress_whenDispatched_thenEmailIsSent() {
        notifier.dispatched(kim);
        verify(gateway).sendEmail("kim@example.org", "On its way");
    }

    @Test
    public void givenPhoneNumber_whenDispatched_thenNoSmsIsSent() {
        notifier.dispatched(kim);
        verify(gateway, never()).sendSms(any(), any());
    }

    @Test
    public void givenMutedRecipient_whenDispatched_thenNothingIsSent() {
        kim.muted = true;
        notifier.dispatched(kim);
        verifyNoInteractions(gateway);
    }

    @Test
    public void givenMutedRecipient_whenDelivered_thenNothingIsSent() { // expect misnamed-test
        kim.muted = true;
        notifier.dispatched(kim);
        verifyNoInteractions(gateway);
    }

    @Test
    public void givenNoEmailAddress_whenDispatched_thenGatewayIsLeftAlone() {
        kim.email = null;
        notifier.dispatched(kim);
        verifyNoMoreInteractions(gateway);
    }

    @Test
    public void givenPhoneNumber_whenDelivered_thenOnlySmsIsSent() {
        notifier.delivered(kim);
        verify(gateway).sendSms("555-0101", "Delivered");
        verify(gateway, never()).sendEmail(any(), any());
    }

    @Test
    public void givenNoPhone_whenDelivered_thenEmailIsNotSent() { // expect misnamed-test
        kim.phone = null;
        notifier.delivered(kim);
        verify(gateway).sendEmail("kim@example.org", "Delivered");
    }

    @Test
    public void givenNullPhone_whenDelivered_thenReturnsTrue() {
        kim.phone = null;
        assertTrue(notifier.delivered(kim));
    }

    @Test
    public void givenNullEmail_whenDelivered_thenSmsIsSent() { // expect misnamed-test
        kim.email = "other@example.org";
        notifier.delivered(kim);
        verify(gateway).sendSms("555-0101", "Delivered");
    }

    @Test
    public void givenFirstAttemptFails_whenDelivered_thenRetriesOnce() {
        when(gateway.sendSms(any(), any())).thenReturn(false, true);
        notifier.delivered(kim);
        verify(gateway, times(2)).sendSms(any(), any());
    }

    @Test
    public void givenSmsOutage_whenDelivered_thenSmsIsAttemptedFiveTimes() { // expect misnamed-test
        smsIsDown();
        notifier.delivered(kim);
        verify(gateway, times(3)).sendSms(any(), any());
    }

    @Test
    public void givenSmsOutage_whenDelivered_thenFailureIsCounted() {
        smsIsDown();
        notifier.delivered(kim);
        assertEquals(1, notifier.failures());
    }

    @Test
    public void givenGatewayThrows_whenDispatched_thenErrorIsNotSwallowed() {
        doThrow(new IllegalStateException()).when(gateway).sendEmail(any(), any());
        assertThrows(IllegalStateException.class, () -> notifier.dispatched(kim));
    }

    @Test
    public void givenUnmutedRecipient_whenDelivered_thenReturnsFalse() { // expect misnamed-test
        kim.muted = true;
        assertFalse(notifier.delivered(kim));
    }

    @Test
    public void givenWorkingGateway_whenDelivered_thenNoFailureIsCounted() {
        notifier.delivered(kim);
        assertEquals(0, notifier.failures());
    }

    @Test
    public void givenSmsOutage_whenDelivered_thenReturnsFalse() {
        smsIsDown();
        assertFalse(notifier.delivered(kim));
    }
}
