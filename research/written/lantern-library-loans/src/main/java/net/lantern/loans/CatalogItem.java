package net.lantern.loans;

import java.time.LocalDate;

public abstract class CatalogItem {
    protected String author;
    protected String publisher;
    protected String title;
    protected String subtitle;
    protected LocalDate borrowedOn;
    protected LocalDate dueOn;
    protected int copies;
    protected int holds;
}
