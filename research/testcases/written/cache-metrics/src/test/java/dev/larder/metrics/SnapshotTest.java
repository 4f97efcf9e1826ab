package dev.larder.metrics;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import org.junit.jupiter.api.Test;

class SnapshotTest {

    @Test
    void testOfWithoutSamples() {
        assertTrue(Snapshot.of(List.of()).isEmpty());
    }

    @Test
    void testMeanWithNoSamples() { // expect misnamed-test
        Snapshot snapshot = Snapshot.of(List.of(2L, 4L, 9L));

        assertEquals(5.0, snapshot.mean());
    }

    @Test
    void of_unsortedSamples_findsBothExtremes() {
        Snapshot snapshot = Snapshot.of(List.of(8L, 1L, 5L));

        assertEquals(1, snapshot.min());
        assertEquals(8, snapshot.max());
    }
}
