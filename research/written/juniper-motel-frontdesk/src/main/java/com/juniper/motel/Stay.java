package com.juniper.motel;

import java.time.LocalDate;

public abstract class Stay {
    protected LocalDate checkIn;
    protected LocalDate checkOut;
    protected String guestEmail;
    protected String guestPhone;
    protected int roomNumber;
    protected int floorNumber;
    protected long deposit;
}
