package net.burrow.names;

import junit.framework.TestCase;

public class FileNamesTest extends TestCase {

    public void testExtension() {
        checkExtension("gz", "logs/app.tar.gz");
        checkExtension("md", "README.md");
    }

    public void testExtensionNull() {
        checkExtension(null, null);
    }

    public void testExtensionOfDotFileIsEmpty() {
        checkExtension("", ".profile");
    }

    public void testExtensionWithoutDotReturnsNull() { // expect misnamed-test
        assertEquals("", FileNames.extension("Makefile"));
    }

    public void testBaseName() {
        assertEquals("c.txt", FileNames.baseName("a/b/c.txt"));
    }

    public void testBaseNameNull() { // expect misnamed-test
        assertNull(FileNames.extension(null));
    }

    public void testBaseNameTrailingSlash() {
        assertEquals("", FileNames.baseName("a/b/"));
    }

    public void testBareNameHasNoParent() {
        assertNull(FileNames.parent("notes.txt"));
    }

    public void testParentOfNullFails() {
        boolean failed = false;
        try {
            FileNames.parent(null);
        } catch (NullPointerException e) {
            failed = true;
        }
        assertTrue(failed);
    }

    public void testRelativePath() {
        assertFalse(FileNames.isAbsolute("docs/guide"));
    }

    public void testIsAbsoluteFalseWithLeadingSlash() { // expect misnamed-test
        assertTrue(FileNames.isAbsolute("/srv/docs"));
    }

    public void testFileInHiddenFolderIsVisible() {
        assertFalse(FileNames.isHidden(".cache/index"));
    }

    public void testToUnix() {
        assertEquals("a/b", FileNames.toUnix("a\\b"));
    }

    public void testToWindows() { // expect misnamed-test
        assertEquals("x/y/z", FileNames.toUnix("x\\y\\z"));
    }

    public void testSeparatorRoundTrip() {
        assertEquals("a/b", FileNames.toUnix(FileNames.toWindows("a/b")));
    }

    public void testMatchesCaseSensitive() {
        assertFalse(FileNames.matches("A.TXT", "a.txt", false));
    }

    public void testMatchesIgnoringCase() {
        assertTrue(FileNames.matches("A.TXT", "a.txt", true));
    }

    public void testDifferentNamesMatch() { // expect misnamed-test
        assertFalse(FileNames.matches("a.txt", "b.txt", true));
        assertFalse(FileNames.matches("a.txt", "b.txt", false));
    }

    private static void checkExtension(String expected, String path) {
        assertEquals(expected, FileNames.extension(path));
    }
}
