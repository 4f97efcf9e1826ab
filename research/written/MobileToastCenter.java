import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

public class MobileToastCenter {

    public record Notice(String app, String text, boolean urgent) {
    }

    private final List<Notice> tray = new ArrayList<>();
    private final Set<String> muted = new HashSet<>();
    private boolean quiet;

    public void post(Notice notice) { // false: opposite=retract action=translate subject=postLetter unrelated=rotateScreen
        if (!isSuppressed(notice)) {
            tray.add(notice);
        }
    }

    public boolean isSuppressed(Notice notice) { // false: opposite=isDeliverable action=suppress subject=isTruncated unrelated=checkStorage
        return muted.contains(notice.app()) || (quiet && !notice.urgent());
    }

    public void swipeAway(int index) { // false: opposite=bringBack action=expand subject=swipeCard unrelated=scanCode
        tray.remove(index);
    }

    public void dismissAll() { // false: opposite=restoreAll action=readAloud subject=dismissKeyboard unrelated=joinWifi
        tray.clear();
    }

    public void silence(String app) { // false: opposite=unmute action=launch subject=silenceCamera unrelated=backUpPhotos
        muted.add(app);
    }

    public void unmuteApp(String app) { // false: opposite=muteApp action=uninstallApp subject=unmuteMicrophone unrelated=countSteps
        muted.remove(app);
    }

    public void doNotDisturb() { // false: opposite=allowInterruptions action=vibrate subject=doNotTrack unrelated=takeScreenshot
        quiet = true;
    }

    public long badge(String app) { // false: action=clearBadge subject=storageUsed unrelated=setWallpaper
        return tray.stream().filter(n -> n.app().equals(app)).count();
    }

    public List<Notice> urgentOnly() { // false: opposite=routineOnly action=dropUrgent subject=mutedOnly unrelated=enableTorch
        return tray.stream().filter(Notice::urgent).toList();
    }

    public void dedupe() { // false: opposite=duplicate action=countDuplicates subject=dedupeContacts unrelated=lockPhone
        List<Notice> unique = tray.stream().distinct().toList();
        tray.clear();
        tray.addAll(unique);
    }

    public String digest() { // false: action=purgeTray subject=passwordHash unrelated=findDevice
        return tray.stream().map(n -> n.app() + ": " + n.text()).collect(Collectors.joining("\n"));
    }

    public void onUninstall(String app) { // false: opposite=onInstall action=reinstall subject=onUnlock unrelated=measureBattery
        tray.removeIf(n -> n.app().equals(app));
        muted.remove(app);
    }
}
