package net.zonekit.authority;

import java.util.concurrent.atomic.AtomicLong;

public abstract class QueryCounters {

    protected final AtomicLong answered = new AtomicLong();
    protected final AtomicLong refused = new AtomicLong();
    protected final AtomicLong truncated = new AtomicLong();
    protected final AtomicLong dropped = new AtomicLong();

    public abstract void recordTruncated();
}
