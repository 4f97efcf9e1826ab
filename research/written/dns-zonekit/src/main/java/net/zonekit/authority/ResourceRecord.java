package net.zonekit.authority;

public record ResourceRecord(String owner, RecordType type, long ttl, String rdata) {

    public String name() {
        return owner;
    }

    public boolean isAlias() {
        return type == RecordType.CNAME;
    }
}
