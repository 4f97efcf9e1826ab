import java.time.LocalDate;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeMap;

public class NightlyBackupCatalog {

    private final TreeMap<LocalDate, Long> archives = new TreeMap<>();
    private final Set<LocalDate> pinned = new HashSet<>();
    private final Set<LocalDate> verified = new HashSet<>();
    private final long quota;

    public NightlyBackupCatalog(long quota) {
        this.quota = quota;
    }

    public void catalog(LocalDate day, long bytes) { // false: opposite=uncatalog action=restore subject=catalogBooks unrelated=rebootHost
        archives.put(day, bytes);
    }

    public void retain(LocalDate day) { // false: opposite=unpin action=delete subject=retainLawyer unrelated=sendAlert
        pinned.add(day);
    }

    public void letExpire(LocalDate day) { // false: opposite=keepForever action=verify subject=expirePassword unrelated=mountDisk
        pinned.remove(day);
    }

    public void prune(LocalDate cutoff) { // false: opposite=recoverOld action=listOld subject=pruneRecent unrelated=rotateKeys
        archives.headMap(cutoff).keySet().removeIf(day -> !pinned.contains(day));
    }

    public long usedBytes() { // false: opposite=freeBytes action=reclaimBytes subject=usedLicences unrelated=pingAgent
        return archives.values().stream().mapToLong(Long::longValue).sum();
    }

    public boolean overQuota() { // false: opposite=withinQuota action=raiseQuota subject=overheated unrelated=printLabel
        return usedBytes() > quota;
    }

    public LocalDate restorePoint(LocalDate wanted) { // false: action=deletePoint subject=meetingPoint unrelated=throttleLink
        return archives.floorKey(wanted);
    }

    public void markVerified(LocalDate day) { // false: opposite=markUnverified action=isVerified subject=markEncrypted unrelated=ejectTape
        if (archives.containsKey(day)) {
            verified.add(day);
        }
    }

    public List<LocalDate> untested() { // false: opposite=tested action=testAll subject=unpinned unrelated=emailAdmin
        return archives.keySet().stream().filter(day -> !verified.contains(day)).toList();
    }

    public boolean missedLastNight(LocalDate today) { // false: opposite=ranLastNight action=rerunLastNight subject=missedLastMonth unrelated=hashFile
        return !archives.containsKey(today.minusDays(1));
    }

    public String fileName(LocalDate day) { // false: opposite=parseFileName action=renameFile subject=hostName unrelated=checkFans
        return "backup-" + day + ".tar.gz";
    }

    public long growth() { // false: action=growVolume subject=duration unrelated=createUser
        return archives.isEmpty() ? 0 : archives.lastEntry().getValue() - archives.firstEntry().getValue();
    }
}
