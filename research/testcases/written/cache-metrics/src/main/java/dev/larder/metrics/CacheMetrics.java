package dev.larder.metrics;

import java.time.Duration;

public class CacheMetrics {

    private final MetricRegistry registry;

    public CacheMetrics(MetricRegistry registry) {
        this.registry = registry;
    }

    public void recordHit() {
        registry.counter(Metric.CACHE_HITS).add(1);
    }

    public void recordMiss() {
        registry.counter(Metric.CACHE_MISSES).add(1);
    }

    public void recordExpirations(int entries) {
        if (entries > 0) {
            registry.counter(Metric.EVICTIONS).add(entries);
        }
    }

    public void recordLoadTimeout() {
        registry.counter(Metric.LOAD_FAILURES).add(1);
    }

    public void incrementOpenLoads() {
        registry.counter(Metric.OPEN_LOADS).add(1);
    }

    public void subtractOpenLoads(int finished) {
        registry.counter(Metric.OPEN_LOADS).add(-finished);
    }

    public void recordLoadTime(Duration elapsed) {
        if (elapsed.isNegative()) {
            throw new IllegalArgumentException("Negative duration: " + elapsed);
        }
        registry.recordTiming(Metric.LOAD_TIME, elapsed.toMillis());
    }

    public void timeStore(Runnable action) {
        long start = System.nanoTime();
        try {
            action.run();
        } finally {
            long nanos = System.nanoTime() - start;
            long millis = Duration.ofNanos(nanos).toMillis();
            registry.recordTiming(Metric.LOAD_TIME, millis);
        }
    }

    public void resetTimings() {
        registry.clearCounters();
    }
}
