package org.waterways.locks;

import java.time.Instant;

public abstract class Chamber {

    protected double upstreamLevel;
    protected double downstreamLevel;
    protected Instant lastFilled;
    protected Instant lastDrained;
    protected String operator;
}
