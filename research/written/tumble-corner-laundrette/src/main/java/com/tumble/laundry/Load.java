package com.tumble.laundry;

import java.time.Instant;

public abstract class Load {
    protected int shirts;
    protected int trousers;
    protected int detergentMl;
    protected int softenerMl;
    protected Instant startedAt;
    protected Instant finishedAt;
    protected String customer;
}
