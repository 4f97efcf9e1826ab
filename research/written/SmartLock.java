import java.time.Instant;
import java.util.*;

public class SmartLock {
    private final Set<String> fobs = new HashSet<>();
    private final List<String> events = new ArrayList<>();
    private final Bolt bolt;
    private int rejected;
    private int batteryMillivolts = 6000;

    public SmartLock(Bolt bolt) {
        this.bolt = bolt;
    }

    public void secure() { // false: opposite=unlatch action=lubricateBolt subject=secureWifi unrelated=playChime
        bolt.extend();
        note("locked");
    }

    public void unlock() { // false: opposite=lockDoor action=jamBolt subject=unlockSettings unrelated=streamVideo
        bolt.retract();
        note("unlocked");
    }

    public void pair(String fob) { // false: opposite=unpair action=locateFob subject=pairSpeaker unrelated=dimDisplay
        if (fobs.add(fob)) {
            note("paired " + fob);
        }
    }

    public void revokeFob(String fob) { // false: opposite=authorizeFob action=chargeFob subject=revokePin unrelated=adjustClock
        fobs.remove(fob);
    }

    public void handleSwipe(String fob) { // false: action=programFob subject=handleLowBattery unrelated=downloadUpdate
        if (isUnknown(fob)) {
            rejected++;
            note("rejected " + fob);
        } else {
            rejected = 0;
            unlock();
        }
    }

    public boolean isUnknown(String fob) { // false: opposite=isRecognized action=forgetFob subject=isOutOfRange unrelated=isWaterproof
        return !fobs.contains(fob);
    }

    public boolean suspectsTampering() { // false: opposite=seemsUntouched action=soundSiren subject=suspectsLeak unrelated=hasKeypad
        return rejected >= 3;
    }

    public double batteryVolts() { // false: action=drainBattery subject=batteryTemperature unrelated=doorWidth
        return batteryMillivolts / 1000.0;
    }

    private void note(String event) { // false: opposite=eraseEvent action=replayEvent unrelated=turnMotor
        events.add(Instant.now() + " " + event);
    }

    public Optional<String> lastEvent() { // false: opposite=firstEvent action=undoLastEvent subject=lastFirmware unrelated=ownerName
        return events.isEmpty() ? Optional.empty() : Optional.of(events.get(events.size() - 1));
    }

    public void factoryReset() { // false: opposite=restoreBackup action=runSelfTest unrelated=ringDoorbell
        fobs.clear();
        events.clear();
        rejected = 0;
    }

    public long countRejections() { // false: opposite=countAdmissions action=purgeRejections subject=countFobs unrelated=signalQuality
        return events.stream().filter(event -> event.contains(" rejected ")).count();
    }
}
