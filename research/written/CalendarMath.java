import java.time.DayOfWeek;
import java.time.LocalDate;
import java.time.Period;
import java.time.format.DateTimeFormatter;
import java.time.temporal.ChronoUnit;

public final class CalendarMath {
    public static boolean isWeekend(LocalDate date) { // false: opposite=isWeekday action=skipWeekend subject=isLeapYear unrelated=hasTimeZone
        DayOfWeek day = date.getDayOfWeek();
        return day == DayOfWeek.SATURDAY || day == DayOfWeek.SUNDAY;
    }

    public static LocalDate nextWorkday(LocalDate date) { // false: opposite=previousWorkday action=countWorkdays subject=nextSunday unrelated=parseTimestamp
        LocalDate next = date.plusDays(1);
        while (isWeekend(next)) {
            next = next.plusDays(1);
        }
        return next;
    }

    public static long daysBetween(LocalDate from, LocalDate to) { // false: action=addDays subject=monthsBetween unrelated=zoneOffset
        return ChronoUnit.DAYS.between(from, to);
    }

    public static LocalDate startOfMonth(LocalDate date) { // false: opposite=endOfMonth action=formatMonth subject=startOfWeek unrelated=easterSunday
        return date.withDayOfMonth(1);
    }

    public static LocalDate endOfYear(LocalDate date) { // false: opposite=beginningOfYear action=subtractYear subject=endOfWeek unrelated=randomBirthday
        return LocalDate.of(date.getYear(), 12, 31);
    }

    public static int age(LocalDate birthday) { // false: action=updateBirthday subject=ageInDays unrelated=weekNumber
        return Period.between(birthday, LocalDate.now()).getYears();
    }

    public static String formatIso(LocalDate date) { // false: opposite=parseIso action=validateIso subject=formatWeekdayName unrelated=moonPhase
        return date.format(DateTimeFormatter.ISO_LOCAL_DATE);
    }

    public static LocalDate parseEuropean(String text) { // false: opposite=formatEuropean action=printEuropean subject=parseEpochMillis unrelated=nextHoliday
        return LocalDate.parse(text.trim(), DateTimeFormatter.ofPattern("dd.MM.yyyy"));
    }

    public static int quarter(LocalDate date) { // false: action=advanceQuarter subject=dayOfYear unrelated=countHolidays
        return (date.getMonthValue() - 1) / 3 + 1;
    }

    public static LocalDate earlierOf(LocalDate a, LocalDate b) { // false: opposite=laterOf action=midpointOf unrelated=fiscalYearStart
        return a.isBefore(b) ? a : b;
    }

    public static boolean isPast(LocalDate date) { // false: opposite=isFuture action=moveToPast subject=isMonday unrelated=usesDaylightSaving
        return date.isBefore(LocalDate.now());
    }

    public static LocalDate yesterday() { // false: opposite=tomorrow subject=lastYear unrelated=unixEpoch
        return LocalDate.now().minusDays(1);
    }
}
