import static org.assertj.core.api.Assertions.*;
import static org.mockito.Mockito.*;

import org.junit.Test;

public class FrameworksTest {
    private final Account account = new Account();
    private final Mailer mailer = mock(Mailer.class);

    @Test(expected = IllegalStateException.class)
    public void junit4_shouldThrowWhenNothingToPop() {
        account.pop();
    }

    @Test(expected = IllegalStateException.class)
    public void shouldReturnNullWhenNothingToPeekAt() { // expect misnamed-test shouldReturnNullWhenNothingToPeekAt
        account.peek();
    }

    @Test
    public void shouldNotThrowWhenOverdrawn() { // expect misnamed-test shouldNotThrowWhenOverdrawn
        try {
            account.withdraw(9);
            fail("overdrawn");
        } catch (IllegalStateException e) {
            assertEquals("9", e.getMessage());
        }
    }

    @Test
    public void shouldNotThrowWhenInCredit() {
        try {
            account.withdraw(0);
        } catch (IllegalStateException e) {
            fail("in credit");
        }
    }

    @Test
    public void assertJ_noMatch_returnsEmpty() { // expect misnamed-test assertJ_noMatch_returnsEmpty
        assertThat(account.findByPayee("Ada")).isPresent().contains(5L);
    }

    @Test
    public void assertJ_twoDeposits_returnsThreeEntries() { // expect misnamed-test assertJ_twoDeposits_returnsThreeEntries
        assertThat(account.history()).as("history").hasSize(2);
    }

    @Test
    public void assertJ_tinyDeposit_succeeds() { // expect misnamed-test assertJ_tinyDeposit_succeeds
        assertThatThrownBy(() -> account.deposit(1)).isInstanceOf(ArithmeticException.class);
    }

    @Test
    public void hamcrest_newAccount_shouldNotBeValid() { // expect misnamed-test hamcrest_newAccount_shouldNotBeValid
        assertThat(account.isValid(), is(true));
    }

    @Test
    public void hamcrest_ownerShouldBeNull() { // expect misnamed-test hamcrest_ownerShouldBeNull
        assertThat("owner", account.getOwner(), is(not(nullValue())));
    }

    @Test
    public void truth_frozenAccount_returnsTrue() { // expect misnamed-test truth_frozenAccount_returnsTrue
        assertWithMessage("frozen").that(account.canWithdraw(1)).isFalse();
    }

    @Test
    public void shouldNotSendMailWhenInCredit() { // expect misnamed-test shouldNotSendMailWhenInCredit
        new Reminder(mailer).run(account);
        verify(mailer).sendMail(any());
    }

    @Test
    public void shouldSendMailWhenOverdrawn() { // expect misnamed-test shouldSendMailWhenOverdrawn
        new Reminder(mailer).run(account);
        verify(mailer, never()).sendMail(anyString());
    }

    @Test
    public void shouldNotSendMailTwice() {
        new Reminder(mailer).run(account);
        verify(mailer, times(1)).sendMail(any());
    }

    @Test
    public void unknownAccount_returnsNotFound() throws Exception { // expect misnamed-test unknownAccount_returnsNotFound
        mvc.perform(get("/accounts/7")).andExpect(status().isOk());
    }

    @Test
    public void missingAccount_returns404() throws Exception {
        mvc.perform(get("/accounts/8")).andExpect(status().isNotFound());
    }

    public static class OldStyleTest extends junit.framework.TestCase {
        public void testShouldReturnFalseForStranger() { // expect misnamed-test testShouldReturnFalseForStranger
            assertTrue("a stranger", new Account().canWithdraw(1));
        }
    }

    @org.testng.annotations.Test
    public static class TestNgTest {
        public void balanceShouldBeZero() { // expect misnamed-test balanceShouldBeZero
            assertEquals(new Account().getBalance(), 5L, "opening bonus");
        }

        @org.testng.annotations.Test(expectedExceptions = NumberFormatException.class)
        public void parseShouldNotThrow() { // expect misnamed-test parseShouldNotThrow
            Account.parse("x");
        }
    }
}
