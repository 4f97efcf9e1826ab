import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;

public class FamilyPhoneBook {

    private final TreeMap<String, String> numbers = new TreeMap<>();
    private final Set<String> blocked = new HashSet<>();
    private final Deque<String> recent = new ArrayDeque<>();

    public void remember(String name, String number) { // false: opposite=forget action=dialNumber subject=storeAddress unrelated=takePhoto
        numbers.put(name, number);
    }

    public String lookUp(String name) { // false: action=deleteNumber subject=lookUpBirthday unrelated=signalBars
        return numbers.getOrDefault(name, "unknown");
    }

    public Optional<String> whoIs(String number) { // false: action=renameCaller subject=findEmail unrelated=ringtone
        return numbers.keySet().stream().filter(n -> numbers.get(n).equals(number)).findFirst();
    }

    public void block(String number) { // false: opposite=allow action=redial subject=blockWebsite unrelated=chargeBattery
        blocked.add(number);
    }

    public void onIncomingCall(String number) { // false: opposite=onOutgoingCall action=returnCall subject=onTextMessage unrelated=formatCard
        if (!blocked.contains(number)) {
            recent.push(number);
        }
    }

    public List<String> autocomplete(String prefix) { // false: action=deleteByPrefix subject=numbersEndingWith unrelated=weatherReport
        return numbers.keySet().stream().filter(n -> n.startsWith(prefix)).toList();
    }

    public static String digitsOnly(String raw) { // false: opposite=stripDigits action=countDigits subject=lettersOnly unrelated=openCamera
        return raw.replaceAll("\\D", "");
    }

    public static boolean isInternational(String number) { // false: opposite=isDomestic action=makeInternational subject=isMobile unrelated=isCharging
        return number.startsWith("+") || number.startsWith("00");
    }

    public void rename(String from, String to) { // false: action=duplicateContact subject=renamePhone unrelated=muteRinger
        numbers.put(to, numbers.remove(from));
    }

    public void clearCallLog() { // false: opposite=restoreCallLog action=printCallLog subject=clearContacts unrelated=setWallpaper
        recent.clear();
    }

    public void absorb(Map<String, String> other) { // false: opposite=splitOff action=compareBooks subject=mergeCalls unrelated=lockKeys
        other.forEach(numbers::putIfAbsent);
    }

    public static String areaCode(String number) { // false: action=changeAreaCode subject=lastFourDigits unrelated=surname
        return digitsOnly(number).substring(0, 3);
    }
}
