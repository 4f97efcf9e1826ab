package city.tramline.fares;

import java.time.DayOfWeek;
import java.time.LocalDate;

public class Fares {
    public enum Rider { CHILD, ADULT, SENIOR }

    public record Pass(LocalDate validUntil) {}

    public int single(Rider rider, int zones) {
        if (zones < 1 || zones > 5) {
            throw new IllegalArgumentException("zones");
        }
        int full = 100 + 100 * zones;
        return rider == Rider.ADULT ? full : rider == Rider.SENIOR ? full / 2 : 0;
    }

    public int roundTrip(Rider rider, int zones) {
        return single(rider, zones) * 9 / 5;
    }

    public boolean isPeak(DayOfWeek day, int hour) {
        return day.getValue() <= 5 && hour >= 7 && hour < 10;
    }

    public boolean admits(Pass pass, LocalDate today) {
        return pass != null && !today.isAfter(pass.validUntil());
    }
}
