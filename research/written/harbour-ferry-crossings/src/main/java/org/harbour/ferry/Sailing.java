package org.harbour.ferry;

import java.time.Instant;

public abstract class Sailing {
    protected String originPort;
    protected String destinationPort;
    protected int adults;
    protected int children;
    protected Instant departure;
    protected Instant arrival;
    protected String skipper;
}
