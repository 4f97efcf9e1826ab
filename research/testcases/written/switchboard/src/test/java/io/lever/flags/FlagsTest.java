package io.lever.flags;

import static org.junit.jupiter.api.Assertions.*;

import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class FlagsTest {
    final Flags flags = new Flags();

    @Nested
    class WhenEnabled {
        @BeforeEach
        void setUp() {
            flags.enable("search");
        }

        @Test
        void shouldBeOnForEveryone() {
            assertAll(() -> assertTrue(flags.isOn("search", "ann")), () -> assertTrue(flags.isOn("search", null)));
        }

        @Test
        void shouldBeListed() {
            assertEquals(List.of("search"), flags.enabledFlags());
        }

        @Test
        void shouldBeOffOnceDisabled() {
            flags.disable("search");
            assertFalse(flags.isOn("search", "ann"));
        }
    }

    @Nested
    class WhenDisabled {
        @BeforeEach
        void setUp() {
            flags.disable("search");
        }

        @Test
        void shouldBeListed() { // expect misnamed-test
            assertFalse(flags.enabledFlags().contains("search"));
        }

        @Test
        void shouldBeOffEvenForBetaUsers() {
            flags.enrol("bo");
            assertFalse(flags.isOn("search", "bo"));
        }
    }

    @Nested
    class Settings {
        @Test
        void getIntShouldParseStoredValue() {
            flags.set("rows", "40");
            assertEquals(40, flags.getInt("rows", 0));
        }

        @Test
        void getLongShouldParseStoredValue() {
            flags.set("bytes", "9000000000");
            assertEquals(9_000_000_000L, flags.getLong("bytes", 0));
        }

        @Test
        void getIntShouldFallBackWhenKeyIsMissing() {
            flags.set("cols", "3");
            assertEquals(7, flags.getInt("rows", 7));
        }

        @Test
        void getLongShouldFallBackWhenKeyIsMissing() { // expect misnamed-test
            flags.set("cols", "3");
            assertEquals(11, flags.getInt("bytes", 11));
        }

        @ParameterizedTest
        @ValueSource(strings = {"ten", "4.5", "1e3"})
        void getIntShouldReturnFallbackForGarbage(String value) { // expect misnamed-test
            flags.set("rows", value);
            assertThrows(NumberFormatException.class, () -> flags.getInt("rows", 7));
        }

        @ParameterizedTest
        @ValueSource(ints = {-1, -250})
        void getIntShouldAllowNegativeValues(int value) {
            flags.set("offset", String.valueOf(value));
            assertEquals(value, flags.getInt("offset", 0));
        }

        @Test
        void getIntShouldThrowWhenValueIsNull() { // expect misnamed-test
            flags.set("rows", "");
            assertThrows(NumberFormatException.class, () -> flags.getInt("rows", 1));
        }
    }

    @Test
    void shouldShowUndecidedFlagToBetaUser() {
        flags.enrol("bo");
        assertTrue(flags.isOn("draft", "bo"));
    }

    @Test
    void shouldHideUndecidedFlagFromNonBetaUser() {
        flags.enrol("bo");
        assertFalse(flags.isOn("draft", "ann"));
    }

    @Test
    void shouldListNothingWhenAllFlagsAreEnabled() { // expect misnamed-test
        flags.disable("search");
        flags.disable("export");
        assertTrue(flags.enabledFlags().isEmpty());
    }

    @Test
    void shouldListFlagsAlphabetically() {
        flags.enable("zoom");
        flags.enable("audio");
        assertIterableEquals(List.of("audio", "zoom"), flags.enabledFlags());
    }
}
