package dev.larder.metrics;

public class CacheReport {

    private final MetricRegistry registry;

    public CacheReport(MetricRegistry registry) {
        this.registry = registry;
    }

    public long hitCount() {
        return registry.counter(Metric.CACHE_HITS).get();
    }

    public long missCount() {
        return registry.counter(Metric.CACHE_MISSES).get();
    }

    public double hitRatio() {
        long total = hitCount() + missCount();
        return total == 0 ? 0.0 : (double) hitCount() / total;
    }

    public long medianLoadTime() {
        return registry.snapshot(Metric.LOAD_TIME).p50();
    }

    public double averageLoadTime() {
        Snapshot snapshot = registry.snapshot(Metric.LOAD_TIME);
        return snapshot.mean();
    }

    public long p99LoadTime() {
        Snapshot snapshot = registry.snapshot(Metric.LOAD_TIME);
        return snapshot.p95();
    }
}
