package net.zonekit.authority;

import java.time.Duration;
import java.time.Instant;
import java.util.List;
import lombok.RequiredArgsConstructor;

@RequiredArgsConstructor
public class Zone extends QueryCounters {

    private final List<ResourceRecord> records;
    private final SoaTimers timers;

    @Override
    public void recordTruncated() { // expect wrong-subject recordDropped
        dropped.incrementAndGet();
    }

    public long drainRefused() { // expect wrong-subject drainAnswered
        return answered.getAndSet(0);
    }

    public Duration expireInterval() { // expect wrong-subject retryInterval
        return Duration.ofSeconds(timers.getRetry());
    }

    public String lookupPtr(String owner) { // expect wrong-subject lookupCname
        for (ResourceRecord entry : records) {
            if (entry.type() == RecordType.CNAME && entry.owner().equals(owner)) {
                return entry.rdata();
            }
        }
        return null;
    }

    public double droppedPerSecond(long seconds) { // expect wrong-subject refusedPerSecond
        if (seconds == 0) {
            return 0;
        }
        return (double) refused.get() / seconds;
    }

    public boolean acceptsMail() {
        return records.stream().anyMatch(r -> r.type() == RecordType.MX);
    }

    public List<ResourceRecord> nameServers() {
        return records.stream().filter(r -> r.type() == RecordType.NS).toList();
    }

    public long servedCount() {
        return answered.get();
    }

    public long failures() {
        return refused.get() + dropped.get();
    }

    public Instant nextPoll(Instant last) {
        return last.plusSeconds(timers.getRefresh());
    }

    public boolean isStale(long ageSeconds) {
        return ageSeconds > timers.getExpire();
    }
}
