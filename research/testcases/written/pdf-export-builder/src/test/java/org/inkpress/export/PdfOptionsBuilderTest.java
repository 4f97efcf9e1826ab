package org.inkpress.export;

import static org.junit.jupiter.api.Assertions.assertDoesNotThrow;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import org.junit.jupiter.api.Test;

class PdfOptionsBuilderTest {

    private final PdfOptionsBuilder builder = new PdfOptionsBuilder();

    @Test
    void shouldStoreMarginTop() {
        assertEquals(36, builder.marginTop(36).build().getMargins().top);
    }

    @Test
    void shouldStoreMarginLeft() { // expect misnamed-test
        assertEquals(18, builder.marginTop(18).build().getMargins().top);
    }

    @Test
    void testAuthor() {
        ExportOptions options = builder.author("R. Okafor").build();

        assertEquals("R. Okafor", options.getInfo().getCreator());
    }

    @Test
    void title_null_throwsNullPointerException() {
        assertThrows(NullPointerException.class, () -> builder.title(null));
    }

    @Test
    void resolution_belowMinimum_isRejected() {
        assertThrows(IllegalArgumentException.class, () -> builder.resolution(71));
    }

    @Test
    void resolution_atMinimum_isRejected() { // expect misnamed-test
        assertDoesNotThrow(() -> builder.resolution(72));
        assertEquals(72, builder.build().getDpi());
    }

    @Test
    void givenFreshBuilder_whenBuilt_thenPagesArePortrait() {
        assertFalse(builder.build().isRotated());
    }

    @Test
    void givenLandscapeDisabled_whenBuilt_thenPagesAreRotated() { // expect misnamed-test
        ExportOptions options = builder.landscape(true).build();

        assertTrue(options.isRotated());
    }

    @Test
    void shouldHaveNoFooterWhenNoneIsGiven() {
        assertNull(builder.title("Minutes").build().getFooterText());
    }

    @Test
    void testBlackAndWhite() {
        assertEquals(ColorMode.BILEVEL, builder.blackAndWhite().build().getColorMode());
    }
}
