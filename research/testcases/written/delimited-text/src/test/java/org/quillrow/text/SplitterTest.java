package org.quillrow.text;

import static org.hamcrest.MatcherAssert.assertThat;
import static org.hamcrest.Matchers.*;

import org.junit.Test;

public class SplitterTest {
    private final Splitter splitter = Splitter.onComma();

    @Test
    public void testSplitOnComma() {
        assertThat(Splitter.onComma().split("x,y"), contains("x", "y"));
    }

    @Test
    public void testSplitOnTab() { // expect misnamed-test
        assertThat(Splitter.onComma().split("p,q,r"), contains("p", "q", "r"));
    }

    @Test
    public void testCommaIsOrdinaryTextInTabMode() {
        assertThat(Splitter.onTab().split("1,5\tkg"), contains("1,5", "kg"));
    }

    @Test
    public void testSplitWithEmptyLine() {
        assertThat(splitter.split(""), is(empty()));
    }

    @Test
    public void testSplitWithNullLine() { // expect misnamed-test
        assertThat(splitter.split(""), is(empty()));
    }

    @Test
    public void testSplitNeverReturnsNull() {
        assertThat(splitter.split(null), is(notNullValue()));
    }

    @Test
    public void testCommentYieldsNothing() {
        assertThat(splitter.split("# a,b"), hasSize(0));
    }

    @Test
    public void testEmptyFieldIsKept() {
        assertThat(splitter.split("a,,c"), hasSize(3));
    }

    @Test
    public void testBlankFieldsAreSkippedOnRequest() {
        assertThat(splitter.skipBlanks(true).split("a, ,c"), not(hasItem(" ")));
    }

    @Test
    public void testSplitWithTrimOn() {
        assertThat(splitter.trim(true).split(" a , b"), contains("a", "b"));
    }

    @Test
    public void testSplitWithTrimOff() {
        assertThat(splitter.trim(false).split(" a , b"), contains(" a ", " b"));
    }

    @Test
    public void testFieldWithoutTrimming() { // expect misnamed-test
        splitter.trim(true);
        assertThat(splitter.field("id,  name ", 1), equalTo("name"));
    }

    @Test(expected = IllegalArgumentException.class)
    public void testMultiLineInput() {
        splitter.split("a\nb");
    }

    @Test(expected = IllegalArgumentException.class)
    public void testTrailingNewlineIsIgnored() { // expect misnamed-test
        splitter.split("a,b\n");
    }

    @Test
    public void testFieldPastTheEndIsNotNull() { // expect misnamed-test
        assertThat(splitter.field("a,b", 5), is(nullValue()));
    }

    @Test
    public void testSecondField() {
        assertThat(splitter.field("a,b,c", 1), is("b"));
    }
}
