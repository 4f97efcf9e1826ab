package com.saffron.bistro;

public abstract class Bill {
    protected long subtotal;
    protected long tip;
    protected long discount;
    protected String waiter;
    protected String chef;
    protected int covers;
    protected int tableNumber;
}
