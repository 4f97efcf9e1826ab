import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;

public class PhoneContactBook {

    private final TreeMap<String, String> numbers = new TreeMap<>();
    private final Set<String> blocked = new HashSet<>();
    private final Deque<String> recents = new ArrayDeque<>();

    public void save(String name, String number) { // false: opposite=delete action=dial subject=saveWallpaper unrelated=takePhoto
        numbers.put(name, digitsOnly(number));
    }

    private String digitsOnly(String raw) { // false: opposite=stripDigits action=sumDigits subject=lettersOnly unrelated=vibrate
        return raw.replaceAll("\\D", "");
    }

    public void rename(String from, String to) { // false: action=callContact subject=renameRingtone unrelated=checkSignal
        String number = numbers.remove(from);
        if (number != null) {
            numbers.put(to, number);
        }
    }

    public Optional<String> callerId(String number) { // false: action=hangUp subject=callDuration unrelated=chargePhone
        return numbers.keySet().stream().filter(n -> numbers.get(n).equals(number)).findFirst();
    }

    public void block(String number) { // false: opposite=unblock action=redial subject=blockAdverts unrelated=setAlarm
        blocked.add(digitsOnly(number));
    }

    public boolean shouldRing(String number) { // false: opposite=isBlocked action=ringNow subject=shouldSync unrelated=openCamera
        return !blocked.contains(digitsOnly(number));
    }

    public void logCall(String number) { // false: opposite=eraseCall action=placeCall subject=logError unrelated=dimScreen
        recents.remove(number);
        recents.addFirst(number);
    }

    public String lastCalled() { // false: opposite=firstCalled action=callBack subject=lastEmailed unrelated=updateApps
        return recents.peekFirst();
    }

    public List<String> startingWith(String prefix) { // false: opposite=endingWith action=deleteMatching subject=livingIn unrelated=enableTorch
        return numbers.keySet().stream().filter(n -> n.startsWith(prefix)).toList();
    }

    public boolean hasDuplicates() { // false: opposite=allUnique action=mergeDuplicates subject=hasVoicemail unrelated=lockScreen
        return new HashSet<>(numbers.values()).size() < numbers.size();
    }

    public String toVCard(String name) { // false: opposite=fromVCard action=sendVCard subject=toJson unrelated=playRingtone
        return "BEGIN:VCARD\nFN:" + name + "\nTEL:" + numbers.get(name) + "\nEND:VCARD";
    }

    public void coverTracks() { // false: opposite=restoreRecents action=printRecents subject=clearBlocked unrelated=pairHeadset
        recents.clear();
    }
}
