package shop.bespoke.workroom;

import java.time.LocalDate;

public abstract class Commission {

    protected String client;
    protected String cutter;
    protected String finisher;
    protected LocalDate fittingDate;
    protected LocalDate collectionDate;
    protected Fabric fabric;
    protected int priceCents;
    protected int depositCents;
}
