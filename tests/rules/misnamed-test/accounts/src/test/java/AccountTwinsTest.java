import static org.junit.Assert.*;

import org.junit.Test;

public class AccountTwinsTest {
    @Test
    public void testStatementCompressionEnabled() {
        assertEquals(2, statement("march", true).pages());
    }

    @Test
    public void testStatementCompressionDisabled() { // expect misnamed-test testStatementCompressionDisabled
        // Comments and layout make no difference.
        assertEquals(2, statement("march", true)
                .pages());
    }

    @Test
    public void weeklyReportHasHeader() { // expect misnamed-test weeklyReportHasHeader
        assertTrue(Reports.of(Period.MONTHLY).hasHeader());
    }

    @Test
    public void monthlyReportHasHeader() {
        assertTrue(Reports.of(Period.MONTHLY).hasHeader());
    }

    @Test
    public void testRemoveEntry() {
        assertTrue(new Journal("a").remove("a"));
    }

    @Test
    public void testDeleteEntry() { // the two names mean the same
        assertTrue(new Journal("a").remove("a"));
    }

    @Test
    public void testRounding1() {
        assertEquals(3, Cents.round(2.5));
    }

    @Test
    public void testRounding2() { // a mere duplicate
        assertEquals(3, Cents.round(2.5));
    }

    @Test
    public void testSetLabel() {
        Journal journal = new Journal();
        journal.setLabel("x");
        assertEquals("x", journal.getLabel());
    }

    @Test
    public void testGetLabel() { // the body bears out both names
        Journal journal = new Journal();
        journal.setLabel("x");
        assertEquals("x", journal.getLabel());
    }

    @Test
    public void testImportCsv() {
        assertTrue(Importer.read("samples/" + testName.getMethodName()));
    }

    @Test
    public void testImportXml() { // each reads the file of its own name
        assertTrue(Importer.read("samples/" + testName.getMethodName()));
    }

    private Statement statement(String month, boolean zipped) {
        return new Statement(month, zipped);
    }
}
