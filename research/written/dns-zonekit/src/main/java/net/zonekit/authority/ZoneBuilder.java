package net.zonekit.authority;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;

public class ZoneBuilder {

    private final List<ResourceRecord> records = new ArrayList<>();
    private final SoaTimers timers = new SoaTimers();

    public ZoneBuilder addTxt(String owner, long ttl, String data) { // expect wrong-subject addSrv
        records.add(new ResourceRecord(owner, RecordType.SRV, ttl, data));
        return this;
    }

    public ZoneBuilder withRetry(Duration interval) { // expect wrong-subject withRefresh
        long seconds = interval.toSeconds();
        timers.setRefresh(seconds);
        return this;
    }

    public ZoneBuilder withoutMx() { // expect wrong-subject withoutNs
        records.removeIf(r -> r.type() == RecordType.NS);
        return this;
    }

    public ZoneBuilder addIpv6(String owner, long ttl, String address) {
        records.add(new ResourceRecord(owner, RecordType.AAAA, ttl, address));
        return this;
    }

    public ZoneBuilder bumpVersion() {
        timers.setSerial(timers.getSerial() + 1);
        return this;
    }

    public Zone build() {
        return new Zone(List.copyOf(records), timers);
    }
}
