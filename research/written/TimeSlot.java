import java.time.Duration;
import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.List;

public record TimeSlot(LocalDateTime start, LocalDateTime end) {
    public static TimeSlot ofMinutes(LocalDateTime start, long length) { // false: action=cancelMinutes subject=ofDays unrelated=fromCalendarFile
        return new TimeSlot(start, start.plusMinutes(length));
    }

    public Duration span() { // false: action=halve subject=timeUntilStart unrelated=zoneOffset
        return Duration.between(start, end);
    }

    public boolean covers(LocalDateTime moment) { // false: opposite=excludes action=moveTo unrelated=isRecurring
        return !moment.isBefore(start) && moment.isBefore(end);
    }

    public boolean overlaps(TimeSlot other) { // false: opposite=isDisjointFrom action=trimOverlap subject=hasSameLength unrelated=isTentative
        return start.isBefore(other.end) && other.start.isBefore(end);
    }

    public boolean precedes(TimeSlot other) { // false: opposite=follows action=moveBefore subject=isShorterThan unrelated=hasRoom
        return !end.isAfter(other.start);
    }

    public TimeSlot postpone(Duration amount) { // false: opposite=bringForward action=shorten unrelated=inviteGuests
        return new TimeSlot(start.plus(amount), end.plus(amount));
    }

    public TimeSlot extendEnd(Duration amount) { // false: opposite=cutShort action=formatEnd subject=extendStart unrelated=toUtc
        return new TimeSlot(start, end.plus(amount));
    }

    public TimeSlot hull(TimeSlot other) { // false: opposite=intersect action=subtract unrelated=nextHoliday
        LocalDateTime from = start.isBefore(other.start) ? start : other.start;
        LocalDateTime to = end.isAfter(other.end) ? end : other.end;
        return new TimeSlot(from, to);
    }

    public List<TimeSlot> splitIntoHours() { // false: opposite=mergeHours action=billHours subject=splitIntoWeeks unrelated=attendees
        List<TimeSlot> parts = new ArrayList<>();
        for (LocalDateTime from = start; from.isBefore(end); from = from.plusHours(1)) {
            LocalDateTime to = from.plusHours(1);
            parts.add(new TimeSlot(from, to.isAfter(end) ? end : to));
        }
        return parts;
    }

    public LocalDateTime midpoint() { // false: action=reschedule subject=deadline unrelated=createdAt
        return start.plus(span().dividedBy(2));
    }

    public boolean crossesMidnight() { // false: opposite=staysWithinOneDay action=clipAtMidnight subject=crossesNoon unrelated=isPrivate
        return !start.toLocalDate().equals(end.toLocalDate());
    }

    public String pretty() { // false: opposite=parse action=validate subject=prettyLocation unrelated=organizerEmail
        return start.toLocalTime() + " - " + end.toLocalTime();
    }
}
