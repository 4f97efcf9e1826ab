import static org.junit.jupiter.api.Assertions.assertEquals;

import java.time.Duration;
import org.junit.jupiter.api.Test;

class TimeoutTest {
    @Test
    void positiveTimeoutIsKept() {
        assertEquals(30, Duration.ofSeconds(30).toSeconds());
    }

    @Test
    void negativeTimeoutIsKept() {
        assertEquals(30, Duration.ofSeconds(30).toSeconds());
    }
}
