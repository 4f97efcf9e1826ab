import static org.junit.jupiter.api.Assertions.*;

import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.Test;

class AccountSubjectTest {
    private Account account;

    @BeforeEach
    void setUp() {
        account = new Account();
        account.deposit(500);
    }

    @Test
    void testGetMinDeposit() {
        assertEquals(500, account.getMinDeposit());
    }

    @Test
    void testGetMaxDeposit() { // expect misnamed-test testGetMaxDeposit
        account.deposit(900);
        assertEquals(500, account.getMinDeposit());
    }

    @Test
    void getFeeTotal_afterOneEntry_isThatEntry() { // expect misnamed-test getFeeTotal_afterOneEntry_isThatEntry
        long feeTotal = account.getCreditTotal();
        assertEquals(500, feeTotal);
    }

    @Test
    void testFeeTotal() { // expect misnamed-test testFeeTotal
        account.deposit(1);
        assertEquals(501, account.getCreditTotal());
    }

    @Test
    void findByPayee_unknown_givesNothing() { // expect misnamed-test findByPayee_unknown_givesNothing
        assertTrue(account.findByReference("R-9").isEmpty());
    }

    @Test
    void shouldExportAsJson() { // expect misnamed-test shouldExportAsJson
        assertEquals("500", account.exportAsCsv());
    }

    @Test
    void givenOneEntry_whenExportAsJson_thenHasIt() { // expect misnamed-test givenOneEntry_whenExportAsJson_thenHasIt
        assertTrue(account.exportAsCsv().contains("500"));
    }

    @Test
    void testPeek() {
        assertEquals(500, account.peek());
    }

    @Test
    void testPop() { // expect misnamed-test testPop
        account.deposit(7);
        assertEquals(7, account.peek());
    }

    @Test
    void unfreeze_changesState() { // expect misnamed-test unfreeze_changesState
        account.freeze();
        assertTrue(account.isFrozen());
    }

    @Test
    void withdrawReducesBalance() { // expect misnamed-test withdrawReducesBalance
        account.deposit(20);
        assertEquals(520, account.getBalance());
    }

    @Test
    void testWithdrawThroughAnotherMethod() {
        account.deposit(20);
        account.settle(20);
        assertEquals(500, account.getBalance());
    }

    @Test
    void testWithdrawThroughAHelper() {
        account.deposit(20);
        takeOut(20);
        assertEquals(500, account.getBalance());
    }

    @Test
    void testCopyEntries() { // a vaguer name
        account.copyEntriesToArchive(new Account());
    }

    @Nested
    class AfterASetUpMethodHasActed {
        @BeforeEach
        void act() {
            account.withdraw(5);
        }

        @Test
        void withdraw_leavesRoomForMore() {
            assertTrue(account.deposit(5));
        }
    }

    private void takeOut(long cents) {
        account.withdraw(cents);
    }
}
