import static org.junit.jupiter.api.Assertions.*;
import static org.mockito.Mockito.*;

import java.util.List;
import org.junit.jupiter.api.Test;

class AccountConditionTest {
    private final Account account = new Account();
    private final Policy policy = mock(Policy.class);

    @Test
    void withdraw_overdraftDisabled_keepsBalance() {
        account.setOverdraftEnabled(false);
        account.withdraw(5);
        assertEquals(0, account.getBalance());
    }

    @Test
    void shouldGoBelowBalanceWhenOverdraftIsDisabled() { // expect misnamed-test shouldGoBelowBalanceWhenOverdraftIsDisabled
        account.setOverdraftEnabled(true);
        account.withdraw(5);
        assertEquals(-5, account.getBalance());
    }

    @Test
    void testSetOverdraftEnabled() { // names the setter
        account.setOverdraftEnabled(false);
        assertFalse(account.canWithdraw(1));
    }

    @Test
    void deposit_inactiveAccount_addsEntry() { // expect misnamed-test deposit_inactiveAccount_addsEntry
        account.setActive(true);
        account.deposit(5);
        assertEquals(1, account.history().size());
    }

    @Test
    void chargesFeeWhenCustomerIsNotPremium() { // expect misnamed-test chargesFeeWhenCustomerIsNotPremium
        when(policy.isPremium()).thenReturn(true);
        assertEquals(0, policy.feeFor(account));
    }

    @Test
    void testParseWithNull() { // expect misnamed-test testParseWithNull
        assertThrows(IllegalArgumentException.class, () -> Account.parse(""));
    }

    @Test
    void parse_nullText_isRefused() {
        String text = null;
        assertThrows(NullPointerException.class, () -> Account.parse(text));
    }

    @Test
    void parse_emptyString_hasOwner() { // expect misnamed-test parse_emptyString_hasOwner
        assertEquals("Ada", Account.parse("Ada").getOwner());
    }

    @Test
    void isValid_withNullOwner() { // expect misnamed-test isValid_withNullOwner
        account.setOwner("Grace");
        assertTrue(account.isValid());
    }

    @Test
    void isValid_withNullOwnerByDefault() {
        assertFalse(account.isValid());
    }

    @Test
    void testAverageOfEmptyList() { // expect misnamed-test testAverageOfEmptyList
        assertEquals(3, Account.average(List.of(2L, 4L)));
    }

    @Test
    void depositNegativeAmountIsRecorded() { // expect misnamed-test depositNegativeAmountIsRecorded
        account.deposit(25);
        assertEquals(25, account.getBalance());
    }

    @Test
    void withdraw_zeroAmount_succeeds() { // expect misnamed-test withdraw_zeroAmount_succeeds
        assertTrue(account.withdraw(10));
    }

    @Test
    void sorted_ascending_startsWithLargest() { // expect misnamed-test sorted_ascending_startsWithLargest
        account.deposit(1);
        account.deposit(2);
        assertEquals(List.of(2L, 1L), account.sorted(Account.Order.DESCENDING));
    }
}
