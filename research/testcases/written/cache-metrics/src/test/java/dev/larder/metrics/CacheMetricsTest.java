package dev.larder.metrics;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.time.Duration;
import org.junit.jupiter.api.Test;

class CacheMetricsTest {

    private final MetricRegistry registry = new MetricRegistry();
    private final CacheMetrics metrics = new CacheMetrics(registry);
    private final CacheReport report = new CacheReport(registry);

    @Test
    void recordHit_raisesCount() {
        metrics.recordHit();

        assertEquals(1, report.hitCount());
    }

    @Test
    void recordMiss_raisesCount() { // expect misnamed-test
        metrics.recordHit();
        metrics.recordHit();

        assertEquals(2, report.hitCount());
    }

    @Test
    void shouldHalveHitRatioWhenEveryOtherLookupMisses() {
        metrics.recordHit();
        metrics.recordMiss();

        assertEquals(0.5, report.hitRatio());
    }

    @Test
    void givenNoLookups_whenAskingHitRatio_thenZero() {
        assertEquals(0.0, report.hitRatio());
    }

    @Test
    void givenNegativeDuration_whenRecordingLoadTime_thenNoExceptionIsThrown() { // expect misnamed-test
        Duration elapsed = Duration.ofMillis(-4);

        assertThrows(IllegalArgumentException.class, () -> metrics.recordLoadTime(elapsed));
    }

    @Test
    void testMedianLoadTime() {
        metrics.recordLoadTime(Duration.ofMillis(5));
        metrics.recordLoadTime(Duration.ofMillis(9));
        metrics.recordLoadTime(Duration.ofMillis(70));

        assertEquals(9, report.medianLoadTime());
    }
}
