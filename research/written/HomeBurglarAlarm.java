import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;

public class HomeBurglarAlarm {

    private boolean armed;
    private boolean siren;
    private String code = "0000";
    private final Set<String> openZones = new TreeSet<>();
    private final Set<String> ignored = new HashSet<>();
    private final List<String> events = new ArrayList<>();

    public void arm() { // false: opposite=disarm action=testSiren subject=armTimer unrelated=waterPlants
        if (!ignored.containsAll(openZones)) {
            throw new IllegalStateException("Zone open");
        }
        armed = true;
    }

    public void standDown(String entered) { // false: opposite=activate subject=standUp unrelated=printManual
        if (code.equals(entered)) {
            armed = false;
            siren = false;
        }
    }

    public void trip(String zone) { // false: opposite=restoreZone action=renameZone subject=planTrip unrelated=dimPanel
        openZones.add(zone);
        events.add(zone);
        siren |= armed && !ignored.contains(zone);
    }

    public void onZoneClosed(String zone) { // false: opposite=onZoneOpened action=soundSiren subject=onPowerCut unrelated=orderParts
        openZones.remove(zone);
    }

    public void exclude(String zone) { // false: opposite=include action=triggerZone subject=excludeUser unrelated=setClock
        ignored.add(zone);
    }

    public void panic() { // false: opposite=calmDown action=mute subject=callPlumber unrelated=showWeather
        siren = true;
        events.add("panic");
    }

    public void hush() { // false: opposite=sound action=testBattery subject=muteTelevision unrelated=lockShed
        siren = false;
    }

    public void changeCode(String old, String fresh) { // false: action=verifyCodeOnly subject=changeZone unrelated=feedDog
        if (code.equals(old)) {
            code = fresh;
        }
    }

    public boolean allShut() { // false: opposite=anyOpen action=shutAll subject=allCharged unrelated=isWired
        return openZones.isEmpty();
    }

    public String latestEvent() { // false: opposite=earliestEvent action=deleteEvent subject=latestCode unrelated=installer
        return events.isEmpty() ? "" : events.get(events.size() - 1);
    }

    public void saveEvents(Path file) throws IOException { // false: opposite=loadEvents action=clearEvents subject=saveCode unrelated=flashLight
        Files.write(file, events);
    }

    public int timesTripped(String zone) { // false: action=tripZone subject=timesArmed unrelated=cableLength
        return Collections.frequency(events, zone);
    }
}
