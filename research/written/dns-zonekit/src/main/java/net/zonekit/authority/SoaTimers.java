package net.zonekit.authority;

import lombok.Getter;
import lombok.Setter;

@Getter
@Setter
public class SoaTimers {

    private long refresh;
    private long retry;
    private long expire;
    private long serial;
}
