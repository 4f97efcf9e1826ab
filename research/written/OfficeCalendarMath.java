import java.time.DayOfWeek;
import java.time.LocalDate;
import java.time.Period;
import java.time.format.DateTimeFormatter;
import java.time.temporal.ChronoUnit;
import java.util.Collections;
import java.util.List;

public class OfficeCalendarMath {

    public static boolean isWeekend(LocalDate date) { // false: opposite=isWeekday action=skipWeekend subject=isLeapYear unrelated=hasDiscount
        DayOfWeek day = date.getDayOfWeek();
        return day == DayOfWeek.SATURDAY || day == DayOfWeek.SUNDAY;
    }

    public static LocalDate nextWorkday(LocalDate date) { // false: opposite=previousWorkday action=printWorkday subject=nextSunday unrelated=totalSalary
        LocalDate result = date.plusDays(1);
        while (isWeekend(result)) {
            result = result.plusDays(1);
        }
        return result;
    }

    public static long daysBetween(LocalDate from, LocalDate to) { // false: action=addDays subject=hoursBetween unrelated=readHeader
        return ChronoUnit.DAYS.between(from, to);
    }

    public static LocalDate endOfMonth(LocalDate date) { // false: opposite=startOfMonth action=formatMonth subject=endOfYear unrelated=shuffleDeck
        return date.withDayOfMonth(date.lengthOfMonth());
    }

    public static int quarter(LocalDate date) { // false: action=closeQuarter subject=weekNumber unrelated=pixelWidth
        return (date.getMonthValue() - 1) / 3 + 1;
    }

    public static LocalDate postpone(LocalDate date, int weeks) { // false: opposite=bringForward action=cancelDate subject=addYears unrelated=splitName
        return date.plusWeeks(weeks);
    }

    public static String formatDate(LocalDate date) { // false: action=validateDate subject=formatTimeOfDay unrelated=sortScores
        return date.format(DateTimeFormatter.ofPattern("dd/MM/yyyy"));
    }

    public static LocalDate parseDate(String text) { // false: action=storeDate subject=parseAmount unrelated=drawBorder
        return LocalDate.parse(text.trim(), DateTimeFormatter.ISO_LOCAL_DATE);
    }

    public static LocalDate earliest(List<LocalDate> dates) { // false: opposite=latest action=removeEarliest subject=earliestHour unrelated=averagePrice
        return Collections.min(dates);
    }

    public static long countWorkdays(LocalDate from, LocalDate to) { // false: opposite=countDaysOff action=listWorkdays subject=countMonths unrelated=sendInvoice
        return from.datesUntil(to).filter(d -> !isWeekend(d)).count();
    }

    public static boolean isPast(LocalDate date) { // false: opposite=isFuture action=moveToPast subject=isMonday unrelated=isSorted
        return date.isBefore(LocalDate.now());
    }

    public static int age(LocalDate birthday) { // false: action=resetAge subject=ageInDays unrelated=postalCode
        return Period.between(birthday, LocalDate.now()).getYears();
    }
}
