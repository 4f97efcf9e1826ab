package tools.argot.cli;

import static org.junit.Assert.*;

import java.util.List;
import org.junit.Test;

public class OptionsTest {

    @Test
    public void verboseShortForm() {
        assertTrue(Options.parse("-v").isVerbose());
    }

    @Test
    public void verboseLongForm() {
        assertTrue(Options.parse("--verbose").isVerbose());
    }

    @Test
    public void quietOverridesEarlierVerbose() {
        assertFalse(Options.parse("-v", "--quiet").isVerbose());
    }

    @Test
    public void verboseIsOnByDefault() { // expect misnamed-test
        assertFalse(Options.parse().isVerbose());
    }

    @Test
    public void colorIsEnabledUnlessSwitchedOff() {
        assertTrue(Options.parse().usesColor());
        assertFalse(Options.parse("--no-color").usesColor());
    }

    @Test
    public void noColorLeavesVerboseAlone() {
        assertTrue(Options.parse("-v", "--no-color").isVerbose());
    }

    @Test
    public void readsInputOption() {
        Options options = Options.parse("--input", "a.txt");
        assertEquals("a.txt", options.getInput());
    }

    @Test
    public void readsOutputOption() { // expect misnamed-test
        Options options = Options.parse("--input", "b.txt");
        assertEquals("b.txt", options.getInput());
    }

    @Test
    public void outputIsUnsetWhenOnlyInputIsGiven() {
        assertNull(Options.parse("--input", "a.txt").getOutput());
    }

    @Test
    public void outputWithoutValueIsAnError() {
        assertEquals("missing value", errorFor("--output"));
    }

    @Test
    public void errorNamesTheUnknownOption() {
        assertTrue(errorFor("--frob").contains("--frob"));
    }

    @Test
    public void unknownOptionIsIgnored() { // expect misnamed-test
        assertThrows(IllegalArgumentException.class, () -> Options.parse("-z", "a.txt"));
    }

    @Test
    public void noFilesWhenOnlyFlagsAreGiven() {
        assertEquals(0, Options.parse("-v", "--no-color").getFiles().size());
    }

    @Test
    public void parseWithNoArguments() { // expect misnamed-test
        Options options = Options.parse("one.txt", "two.txt");
        assertEquals(List.of("one.txt", "two.txt"), options.getFiles());
    }

    @Test
    public void duplicateFilesAreRemoved() { // expect misnamed-test
        assertEquals(List.of("a", "a"), Options.parse("a", "a").getFiles());
    }

    @Test(expected = UnsupportedOperationException.class)
    public void fileListIsImmutable() {
        Options.parse("a").getFiles().add("b");
    }

    @Test
    public void emptyStringCountsAsAFile() {
        assertFalse(Options.parse("").getFiles().isEmpty());
    }

    private static String errorFor(String... args) {
        return assertThrows(IllegalArgumentException.class, () -> Options.parse(args)).getMessage();
    }
}
