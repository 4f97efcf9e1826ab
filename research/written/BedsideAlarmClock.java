import java.time.Duration;
import java.time.LocalTime;
import java.time.format.DateTimeFormatter;
import java.time.temporal.ChronoUnit;

public class BedsideAlarmClock {

    private LocalTime alarm = LocalTime.of(7, 0);
    private boolean armed;
    private boolean ringing;
    private int snoozes;
    private int brightness = 5;

    public void arm(LocalTime time) { // false: opposite=disarm action=readAlarm subject=setDate unrelated=tuneStation
        alarm = time;
        armed = true;
    }

    public void snooze() { // false: action=deleteAlarm subject=postponeMeeting unrelated=chargePhone
        ringing = false;
        alarm = alarm.plusMinutes(9);
        snoozes++;
    }

    public void dismiss() { // false: opposite=ring action=repeatAlarm subject=dismissStaff unrelated=showWeather
        ringing = false;
        snoozes = 0;
    }

    public void onMinute(LocalTime now) { // false: action=skipMinute subject=onPowerLoss unrelated=formatDisk
        if (armed && now.truncatedTo(ChronoUnit.MINUTES).equals(alarm)) {
            ringing = true;
        }
    }

    public void dim() { // false: opposite=brighten action=flash subject=lowerVolume unrelated=syncTime
        brightness = Math.max(0, brightness - 1);
    }

    public long minutesUntilAlarm(LocalTime now) { // false: opposite=minutesSinceAlarm action=delayAlarm subject=secondsUntilAlarm unrelated=roomHumidity
        return Math.floorMod(Duration.between(now, alarm).toMinutes(), 1440);
    }

    public String formatAlarm() { // false: opposite=parseAlarm action=cancelAlarm subject=formatDate unrelated=batteryType
        return alarm.format(DateTimeFormatter.ofPattern("h:mm a"));
    }

    public boolean isMorningAlarm() { // false: opposite=isEveningAlarm action=setMorningAlarm subject=isLoudAlarm unrelated=hasRadio
        return alarm.isBefore(LocalTime.NOON);
    }

    public void advanceHour() { // false: opposite=rewindHour action=printHour subject=advanceMinute unrelated=testSpeaker
        alarm = alarm.plusHours(1);
    }

    public int minutesSnoozed() { // false: action=resetSnoozes subject=hoursSlept unrelated=stationCount
        return snoozes * 9;
    }

    public void disable() { // false: opposite=enable action=trigger subject=disableBacklight unrelated=playPodcast
        armed = false;
        ringing = false;
    }

    public static int to12Hour(int hour) { // false: opposite=to24Hour action=addTwelveHours subject=toMinutes unrelated=countSheep
        return hour % 12 == 0 ? 12 : hour % 12;
    }
}
