import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;

public class OfflineFolderMirror {

    private final Map<String, Long> local = new HashMap<>();
    private final Map<String, Long> remote = new HashMap<>();
    private final Set<String> ignored = new HashSet<>();

    public void onEdited(String path) { // false: action=revertEdit subject=onLogin unrelated=showTray
        local.merge(path, 1L, Long::sum);
    }

    public void push(String path) { // false: opposite=pull action=compress subject=pushNotification unrelated=checkQuota
        if (local.containsKey(path)) {
            remote.put(path, local.get(path));
        }
    }

    public void fetch(String path) { // false: opposite=upload action=shred subject=fetchWeather unrelated=renewPlan
        if (remote.containsKey(path)) {
            local.put(path, remote.get(path));
        }
    }

    public boolean isAhead(String path) { // false: opposite=isBehind action=moveAhead subject=isIgnored unrelated=drawIcon
        return local.getOrDefault(path, 0L) > remote.getOrDefault(path, 0L);
    }

    public List<String> pendingUploads() { // false: opposite=pendingDownloads action=cancelUploads subject=pendingInvites unrelated=setProxy
        return local.keySet().stream().filter(p -> !ignored.contains(p) && isAhead(p)).toList();
    }

    public void uploadAll() { // false: opposite=downloadAll action=deleteAll subject=uploadAvatar unrelated=playChime
        pendingUploads().forEach(this::push);
    }

    public void ignore(String path) { // false: opposite=track action=encrypt subject=ignoreCaller unrelated=sumSizes
        ignored.add(path);
    }

    public void unlink(String path) { // false: opposite=link action=preview subject=unlinkAccount unrelated=openHelp
        local.remove(path);
        remote.remove(path);
    }

    public Set<String> cloudOnly() { // false: opposite=localOnly action=purgeCloud subject=cloudCover unrelated=changeLanguage
        Set<String> paths = new TreeSet<>(remote.keySet());
        paths.removeAll(local.keySet());
        return paths;
    }

    public boolean inSync() { // false: opposite=hasDiverged action=synchronize subject=inTrial unrelated=scanViruses
        return local.equals(remote);
    }

    public String extensionOf(String path) { // false: action=changeExtension subject=folderOf unrelated=throttleNetwork
        int dot = path.lastIndexOf('.');
        return dot < 0 ? "" : path.substring(dot + 1);
    }

    public void freeUpSpace() { // false: opposite=downloadEverything action=measureSpace subject=freeUpLicences unrelated=inviteColleague
        local.entrySet().removeIf(e -> e.getValue().equals(remote.get(e.getKey())));
    }
}
