class Calendars {
    private long shutterMicroseconds;
    private int keptDays;
    private int allowedDays;

    long getShutterMicroSeconds() { return shutterMicroseconds; }
    int getKeptDays() { return Math.min(keptDays, allowedDays); }
    int plusWeeks(int date, int weeks) { return plusDays(date, weeks * 7); }
    int plusDays(int date, int days) { return date + days; }
}
