package uk.bramble.lettings;

import java.time.LocalDate;

public abstract class Lease {
    protected String landlord;
    protected String tenant;
    protected long rent;
    protected long deposit;
    protected int bedrooms;
    protected int bathrooms;
    protected LocalDate endsOn;
    protected String postcode;
}
