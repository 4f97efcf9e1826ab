package net.zonekit.authority;

public enum RecordType {

    A,
    AAAA,
    CNAME,
    MX,
    NS,
    TXT,
    SRV,
    PTR
}
