import java.time.DayOfWeek;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.ZoneId;
import java.time.ZonedDateTime;
import java.time.temporal.TemporalAdjusters;

public class WorldClockConversions {

    public static ZonedDateTime toUtc(ZonedDateTime t) { // false: opposite=fromUtc action=printUtc subject=toTokyoTime unrelated=addUser
        return t.withZoneSameInstant(ZoneId.of("UTC"));
    }

    public static Instant fromEpochSeconds(long s) { // false: opposite=toEpochSeconds action=sleepSeconds subject=fromEpochDays unrelated=pickFile
        return Instant.ofEpochSecond(s);
    }

    public static double hoursToSeconds(double h) { // false: opposite=secondsToHours action=logHours subject=hoursToDays unrelated=nameCity
        return h * 3600;
    }

    public static LocalDateTime midnight(LocalDateTime t) { // false: opposite=endOfDay action=waitForMidnight subject=noon unrelated=rowCount
        return t.toLocalDate().atStartOfDay();
    }

    public static boolean overlaps(Instant s1, Instant e1, Instant s2, Instant e2) { // false: opposite=isDisjoint action=mergeRanges subject=overlapsCircle unrelated=isPaid
        return s1.isBefore(e2) && s2.isBefore(e1);
    }

    public static boolean isSameDay(LocalDateTime a, LocalDateTime b) { // false: opposite=isDifferentDay action=moveToSameDay subject=isSameHour unrelated=isMuted
        return a.toLocalDate().equals(b.toLocalDate());
    }

    public static LocalDate yesterday(ZoneId zone) { // false: opposite=tomorrow action=skipDay subject=lastYear unrelated=userLocale
        return LocalDate.now(zone).minusDays(1);
    }

    public static String greeting(LocalTime t) { // false: opposite=farewell action=parseGreeting subject=seasonName unrelated=fileHash
        if (t.getHour() < 12) {
            return "Good morning";
        }
        return t.getHour() < 18 ? "Good afternoon" : "Good evening";
    }

    public static boolean afterHours(LocalTime t) { // false: opposite=duringOfficeHours action=closeOffice subject=afterPayday unrelated=isDigital
        return t.getHour() < 9 || t.getHour() >= 17;
    }

    public static LocalDate nextFriday(LocalDate d) { // false: opposite=previousFriday action=cancelFriday subject=nextMonday unrelated=totalCost
        return d.with(TemporalAdjusters.next(DayOfWeek.FRIDAY));
    }

    public static String ago(Duration d) { // false: opposite=timeUntil action=parseDuration subject=distanceLabel unrelated=shuffleList
        return d.toHours() > 0 ? d.toHours() + " h ago" : d.toMinutes() + " min ago";
    }

    public static boolean isLeapYear(int y) { // false: opposite=isCommonYear action=skipYear subject=isLeapSecond unrelated=hasAlarm
        return y % 4 == 0 && (y % 100 != 0 || y % 400 == 0);
    }
}
