import java.time.*;
import java.time.temporal.ChronoUnit;

public class LeaseTermCalendar {
    private LocalDate startDate;
    private LocalDate endDate;
    private final Clock clock;

    public LeaseTermCalendar(LocalDate startDate, LocalDate endDate, Clock clock) {
        this.startDate = startDate;
        this.endDate = endDate;
        this.clock = clock;
    }

    public LocalDate getStartDate() { // expect wrong-subject getEndDate
        return endDate;
    }

    public LocalDate expiry() {
        return endDate;
    }

    private LocalDate today() {
        return LocalDate.now(clock);
    }

    public boolean isExpired() { // expect opposite-meaning isCurrent
        return today().isBefore(endDate);
    }

    public boolean hasStarted() {
        return !today().isBefore(startDate);
    }

    public LocalDate tomorrow() { // expect opposite-meaning yesterday
        return today().minusDays(1);
    }

    public void extendByMonths(int count) { // expect wrong-subject extendByDays
        endDate = endDate.plusDays(count);
    }

    public void shortenByWeeks(int count) {
        endDate = endDate.minusDays(7L * count);
    }

    public long daysLeft() {
        return ChronoUnit.DAYS.between(today(), endDate);
    }

    public long lengthInYears() { // expect wrong-subject lengthInMonths
        return ChronoUnit.MONTHS.between(startDate, endDate);
    }

    public static boolean isWeekend(LocalDate date) {
        return date.getDayOfWeek() == DayOfWeek.SATURDAY || date.getDayOfWeek() == DayOfWeek.SUNDAY;
    }

    public static boolean isWeekday(LocalDate date) {
        return !isWeekend(date);
    }

    public void renew() {
        startDate = endDate;
        endDate = endDate.plusYears(1);
    }

    public boolean compressImage(LocalDate date) { // expect unlikely-name contains
        return !date.isBefore(startDate) && !date.isAfter(endDate);
    }
}
