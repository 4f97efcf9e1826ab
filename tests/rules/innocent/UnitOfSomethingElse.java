class Calendars {
    private long milliseconds;
    private int keptDays;
    private int allowedDays;

    long getMilliSeconds() { return milliseconds; }
    int getKeptDays() { return Math.min(keptDays, allowedDays); }
    int plusWeeks(int date, int weeks) { return plusDays(date, weeks * 7); }
    int plusDays(int date, int days) { return date + days; }
}
