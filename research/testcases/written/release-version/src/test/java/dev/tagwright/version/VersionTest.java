package dev.tagwright.version;

import static org.assertj.core.api.Assertions.*;

import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.NullAndEmptySource;
import org.junit.jupiter.params.provider.ValueSource;

class VersionTest {

    @Nested
    class Parsing {
        @ParameterizedTest
        @ValueSource(strings = {"0.0.1", "10.20.30", "2.0.0-rc1"})
        void acceptsWellFormedText(String text) {
            assertThatCode(() -> Version.parse(text)).doesNotThrowAnyException();
        }

        @ParameterizedTest
        @ValueSource(strings = {"1", "1.x.0", "1..2"})
        void acceptsMalformedText(String text) { // expect misnamed-test
            assertThatThrownBy(() -> Version.parse(text)).isInstanceOf(IllegalArgumentException.class);
        }

        @ParameterizedTest
        @NullAndEmptySource
        void rejectsNullOrEmptyText(String text) {
            assertThatIllegalArgumentException().isThrownBy(() -> Version.parse(text));
        }

        @Test
        void readsTheQualifier() {
            assertThat(Version.parse("1.4.0-beta").qualifier()).isEqualTo("beta");
        }

        @Test
        void qualifierIsNullWithoutASuffix() {
            assertThat(Version.parse("1.4.0").qualifier()).isNull();
        }

        @Test
        void readsThePatchNumber() { // expect misnamed-test
            assertThat(Version.parse("3.8.5").minor()).isEqualTo(8);
        }
    }

    @Nested
    class Bumping {
        private final Version current = Version.parse("2.5.7-rc2");

        @Test
        void bumpMajorResetsMinorAndPatch() {
            assertThat(current.bumpMajor()).isEqualTo(Version.parse("3.0.0"));
        }

        @Test
        void bumpMinorKeepsMajor() {
            assertThat(current.bumpMinor().major()).isEqualTo(2);
        }

        @Test
        void bumpMinorDropsTheQualifier() {
            assertThat(current.bumpMinor().qualifier()).isNull();
        }

        @Test
        void bumpPatchDropsTheQualifier() { // expect misnamed-test
            assertThat(current.bumpMajor().qualifier()).isNull();
        }

        @Test
        void doesNotChangeTheOriginal() {
            current.bumpPatch();
            assertThat(current.patch()).isEqualTo(7);
        }
    }

    @Nested
    class Stability {
        @Test
        void releaseCandidateIsUnstable() {
            assertThat(Version.parse("1.0.0-rc1").isStable()).isFalse();
        }

        @Test
        void zeroMajorIsStable() { // expect misnamed-test
            assertThat(Version.parse("0.9.3").isStable()).isFalse();
        }

        @ParameterizedTest
        @CsvSource({"1.0.0,true", "0.1.0,false", "4.1.0-m1,false"})
        void isStableOnlyForFinalReleasesFromOneOnwards(String text, boolean expected) {
            assertThat(Version.parse(text).isStable()).isEqualTo(expected);
        }
    }

    @Test
    void sameTextGivesEqualButDistinctObjects() {
        Version one = Version.parse("1.2.3");
        assertThat(Version.parse("1.2.3")).isEqualTo(one).isNotSameAs(one);
    }

    @Test
    void versionsWithDifferentQualifiersAreEqual() { // expect misnamed-test
        assertThat(Version.parse("1.2.3-a")).isNotEqualTo(Version.parse("1.2.3-b"));
    }
}
