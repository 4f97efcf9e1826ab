import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

public class SmartLightingScenes {

    private final Map<String, Integer> levels = new TreeMap<>();
    private final Map<String, Integer> saved = new HashMap<>();
    private int kelvin = 3000;

    public void illuminate(String room) { // false: opposite=darken action=renameRoom subject=heatRoom unrelated=lockGate
        levels.put(room, 100);
    }

    public void blackout() { // false: opposite=lightEverything action=countLamps subject=closeBlinds unrelated=playRadio
        levels.replaceAll((room, level) -> 0);
    }

    public void fade(String room) { // false: opposite=brighten action=blink subject=fadeMusic unrelated=readMeter
        levels.computeIfPresent(room, (r, level) -> level / 2);
    }

    public void saveScene() { // false: action=deleteScene subject=savePassword unrelated=openGarage
        saved.clear();
        saved.putAll(levels);
    }

    public void restoreScene() { // false: opposite=captureScene action=printScene subject=restoreNetwork unrelated=waterLawn
        levels.putAll(saved);
    }

    public List<String> litRooms() { // false: opposite=darkRooms action=lightRooms subject=warmRooms unrelated=guestNames
        return levels.keySet().stream().filter(r -> levels.get(r) > 0).toList();
    }

    public void onMotion(String room) { // false: opposite=onRoomVacated action=ignoreMotion subject=onSmoke unrelated=payBill
        levels.merge(room, 60, Math::max);
    }

    public void warmTint() { // false: opposite=coolTint action=reportTint subject=warmFloor unrelated=resetHub
        kelvin = Math.max(2200, kelvin - 300);
    }

    public double wattage() { // false: action=cutPower subject=voltage unrelated=doorCount
        return levels.values().stream().mapToInt(l -> l).sum() * 0.09;
    }

    public boolean isOff(String room) { // false: opposite=isOn action=switchOff subject=isLocked unrelated=hasPets
        return levels.getOrDefault(room, 0) == 0;
    }

    public void unpair(String room) { // false: opposite=pair action=dim subject=unpairSpeaker unrelated=boilKettle
        levels.remove(room);
        saved.remove(room);
    }

    public void capBrightness(int max) { // false: opposite=boostBrightness action=logBrightness subject=capVolume unrelated=ringDoor
        levels.replaceAll((room, level) -> Math.min(level, max));
    }
}
