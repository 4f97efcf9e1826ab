import static org.junit.jupiter.api.Assertions.*;

import org.junit.jupiter.api.Disabled;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class AccountOutcomeTest {
    private final Account account = new Account();

    @Test
    void canWithdraw_tooMuch_returnsFalse() {
        assertFalse(account.canWithdraw(900));
    }

    @Test
    void canWithdraw_nothing_returnsFalse() { // expect misnamed-test canWithdraw_nothing_returnsFalse
        boolean result = account.canWithdraw(0);
        assertTrue(result, "nothing can always be withdrawn");
    }

    @Test
    void canWithdraw_oneCent_returnsFalse() {
        assertTrue(!account.canWithdraw(1));
    }

    @ParameterizedTest
    @ValueSource(longs = {1, 2})
    void should_return_true_when_funds_suffice(long cents) { // expect misnamed-test should_return_true_when_funds_suffice
        assertEquals(false, account.canWithdraw(cents));
    }

    @Test
    void testIsFrozen() { // names the method, and no outcome
        assertFalse(account.isFrozen());
    }

    @Test
    void newAccountIsFrozen() { // expect misnamed-test newAccountIsFrozen
        assertFalse(new Account().isFrozen());
    }

    @Test
    void shouldBeFrozenAfterFreezing() {
        assertFalse(account.isFrozen());
        account.freeze();
        assertTrue(account.isFrozen());
    }

    @Test
    void shouldBeInvalidWithoutOwner() { // expect misnamed-test shouldBeInvalidWithoutOwner
        assertTrue(account.isValid());
    }

    @Test
    void ownerShouldBeNullAtFirst() { // expect misnamed-test ownerShouldBeNullAtFirst
        assertNotNull(account.getOwner());
    }

    @Test
    void getOwner_afterSetting_returnsNull() { // expect misnamed-test getOwner_afterSetting_returnsNull
        account.setOwner("Ada");
        assertEquals("Ada", account.getOwner());
    }

    @Test
    void history_afterDeposit_isEmpty() { // expect misnamed-test history_afterDeposit_isEmpty
        account.deposit(5);
        assertEquals(1, account.history().size());
    }

    @Test
    void shouldReturnZeroAfterDeposit() { // expect misnamed-test shouldReturnZeroAfterDeposit
        account.deposit(6);
        assertEquals(6L, account.getBalance());
    }

    @Test
    void accountsWithOneOwnerShouldBeEqual() { // expect misnamed-test accountsWithOneOwnerShouldBeEqual
        assertNotEquals(new Account(), new Account());
    }

    @Test
    void givenNoOwner_whenReviewed_thenStatusIsApproved() { // expect misnamed-test givenNoOwner_whenReviewed_thenStatusIsApproved
        assertEquals(Account.Status.REJECTED, account.getStatus());
    }

    @Test
    void withdraw_withinBalance_fails() { // expect misnamed-test withdraw_withinBalance_fails
        account.deposit(9);
        assertTrue(account.withdraw(4));
    }

    @Test
    void withdraw_whenFrozen_throws() {
        account.freeze();
        assertThrows(Account.FrozenException.class, () -> account.withdraw(1));
    }

    @Test
    void shouldThrowWhenDepositIsTiny() { // expect misnamed-test shouldThrowWhenDepositIsTiny
        long expected = 1;
        account.deposit(1);
        assertEquals(expected, account.getBalance());
    }

    @Test
    void testWithdrawThrowsExceptionWhenBroke() { // expect misnamed-test testWithdrawThrowsExceptionWhenBroke
        assertFalse(account.withdraw(3));
    }

    @Test
    void shouldThrowWhenAHelperSaysSo() {
        assertRefused(() -> account.withdraw(2));
    }

    @Test
    void pop_onNewAccount_doesNotThrow() { // expect misnamed-test pop_onNewAccount_doesNotThrow
        Exception e = assertThrows(IllegalStateException.class, account::pop);
        assertEquals("no entries", e.getMessage());
    }

    @Test
    void shouldAcceptHugeDeposit() { // expect misnamed-test shouldAcceptHugeDeposit
        assertThrows(ArithmeticException.class, () -> account.deposit(Long.MAX_VALUE));
    }

    @Test
    void setOwner_digits_throwsNullPointerException() { // expect misnamed-test setOwner_digits_throwsNullPointerException
        assertThrows(IllegalArgumentException.class, () -> account.setOwner("42"));
    }

    @Test
    void withdraw_tooMuch_throwsIllegalStateException() { // it expects a subclass
        assertThrows(Account.OverdrawnException.class, () -> account.withdraw(99));
    }

    @Test
    void settle_tooMuch_throwsFrozenException() { // expect misnamed-test settle_tooMuch_throwsFrozenException
        assertThrows(Account.OverdrawnException.class, () -> account.settle(99));
    }

    @Disabled
    @Test
    void shouldNotBeValidOneDay() {
        assertTrue(new Account().isValid());
    }

    private static void assertRefused(Runnable action) {
        assertThrows(RuntimeException.class, action::run);
    }
}
