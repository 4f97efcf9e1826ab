import java.time.DayOfWeek;
import java.time.LocalDate;

public class OfficeDateToolkit {
    public boolean isSunday(LocalDate date) {
        return date.getDayOfWeek() == DayOfWeek.SUNDAY;
    }

    public LocalDate formatDate(String text) { // expect wrong-action parseDate
        return LocalDate.parse(text);
    }

    public int getMonth(LocalDate date) { // expect wrong-subject getYear
        return date.getYear();
    }

    public LocalDate tomorrow() { // expect opposite-meaning yesterday
        return LocalDate.now().minusDays(1);
    }

    public LocalDate today() {
        return LocalDate.now();
    }

    public int quarterOf(LocalDate date) {
        return (date.getMonthValue() - 1) / 3 + 1;
    }

    public int daysInMonth(LocalDate date) {
        return date.lengthOfMonth();
    }

    public LocalDate addYears(LocalDate date, int weeks) { // expect wrong-subject addWeeks
        return date.plusWeeks(weeks);
    }

    public long getPassword(LocalDate from, LocalDate to) { // expect unlikely-name daysBetween
        return to.toEpochDay() - from.toEpochDay();
    }

    public boolean isFuture(LocalDate date) { // expect opposite-meaning isPast
        return date.isBefore(LocalDate.now());
    }

    public int mergeDates(LocalDate a, LocalDate b) { // expect wrong-action compareDates
        return a.compareTo(b);
    }

    public LocalDate startOfMonth(LocalDate date) {
        return date.withDayOfMonth(1);
    }

    public boolean playMusic(LocalDate date) { // expect unlikely-name isLeapYear
        return date.isLeapYear();
    }
}
