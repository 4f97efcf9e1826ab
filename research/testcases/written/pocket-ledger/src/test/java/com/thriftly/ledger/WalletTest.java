package com.thriftly.ledger;

import static org.mockito.Mockito.*;
import static org.testng.Assert.*;

import org.testng.annotations.BeforeMethod;
import org.testng.annotations.DataProvider;
import org.testng.annotations.Test;

public class WalletTest {
    private Wallet.Listener listener;
    private Wallet wallet;

    @BeforeMethod
    public void setUp() {
        listener = mock(Wallet.Listener.class);
        wallet = new Wallet(1000, listener);
    }

    @DataProvider
    public Object[][] badAmounts() {
        return new Object[][] {{0L}, {-1L}, {Long.MIN_VALUE}};
    }

    @Test
    public void deposit_positiveAmount_increasesBalance() {
        wallet.deposit(250);
        assertBalance(1250);
    }

    @Test
    public void withdraw_positiveAmount_increasesBalance() { // expect misnamed-test
        long before = wallet.balance();
        wallet.withdraw(250);
        assertBalance(before - 250);
    }

    @Test(dataProvider = "badAmounts", expectedExceptions = IllegalArgumentException.class)
    public void deposit_nonPositiveAmount_throws(long cents) {
        wallet.deposit(cents);
    }

    @Test(dataProvider = "badAmounts", expectedExceptions = IllegalArgumentException.class)
    public void withdraw_nonPositiveAmount_throws(long cents) { // expect misnamed-test
        wallet.deposit(cents);
    }

    @Test
    public void withdraw_entireBalance_leavesWalletEmpty() {
        wallet.withdraw(1000);
        assertBalance(0);
    }

    @Test
    public void withdraw_insufficientFunds_returnsFalse() {
        assertFalse(wallet.withdraw(1001));
    }

    @Test
    public void withdraw_insufficientFunds_notifiesListener() { // expect misnamed-test
        wallet.withdraw(9999);
        verifyNoInteractions(listener);
    }

    @Test
    public void withdraw_frozenWallet_isDeclined() {
        wallet.setFrozen(true);
        assertEquals(wallet.withdraw(1), false);
    }

    @Test
    public void withdraw_afterUnfreezing_works() {
        wallet.setFrozen(true);
        wallet.setFrozen(false);
        assertTrue(wallet.withdraw(1));
    }

    @Test
    public void deposit_frozenWallet_stillCredits() { // expect misnamed-test
        wallet.setFrozen(false);
        wallet.deposit(5);
        verify(listener).credited(5);
    }

    @Test
    public void deposit_twice_notifiesEachTime() {
        wallet.deposit(5);
        wallet.deposit(6);
        verify(listener, times(2)).credited(anyLong());
    }

    @Test
    public void deposit_neverReportsDebit() {
        wallet.deposit(5);
        verify(listener, only()).credited(5);
    }

    @Test
    public void transfer_withdrawsFromSource() {
        wallet.transferTo(new Wallet(0, listener), 400);
        assertBalance(600);
    }

    @Test
    public void transfer_depositsIntoTarget() {
        Wallet target = new Wallet(0, listener);
        wallet.transferTo(target, 400);
        assertEquals(target.balance(), 400L);
    }

    @Test
    public void transfer_tooMuch_throwsException() { // expect misnamed-test
        Wallet target = new Wallet(0, listener);
        wallet.transferTo(target, 5000);
        assertBalance(1000);
        assertEquals(target.balance(), 0L);
    }

    @Test
    public void transfer_negativeAmount_isRejected() {
        assertInvalid(() -> wallet.transferTo(new Wallet(0, listener), -3));
    }

    private void assertBalance(long expected) {
        assertEquals(wallet.balance(), expected);
    }

    private static void assertInvalid(ThrowingRunnable action) {
        expectThrows(IllegalArgumentException.class, action);
    }
}
