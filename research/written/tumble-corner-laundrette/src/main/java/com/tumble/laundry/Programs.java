package com.tumble.laundry;

public final class Programs {
    public static final int WOOL_TEMPERATURE = 30;
    public static final int COTTON_TEMPERATURE = 60;
    public static final int WASH_PRICE = 450;
    public static final int DRY_PRICE = 300;
    public static final int MAX_ITEMS = 25;

    private Programs() {
    }
}
