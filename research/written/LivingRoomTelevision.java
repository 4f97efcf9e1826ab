import java.time.LocalTime;
import java.util.HashSet;
import java.util.Set;
import java.util.TreeSet;

public class LivingRoomTelevision {

    private boolean on;
    private boolean muted;
    private int volume = 10;
    private int channel = 1;
    private final Set<Integer> favourites = new TreeSet<>();
    private final Set<Integer> blocked = new HashSet<>();
    private LocalTime sleepAt;

    public void togglePower() { // false: action=isPowered subject=toggleSubtitles unrelated=scanDisk
        on = !on;
    }

    public void louder() { // false: opposite=quieter action=showVolume subject=brighter unrelated=ejectDisc
        muted = false;
        volume = Math.min(100, volume + 1);
    }

    public void silence() { // false: opposite=unmute action=measureSound subject=dimScreen unrelated=recordShow
        muted = true;
    }

    public void nextChannel() { // false: opposite=previousChannel action=deleteChannel subject=nextInput unrelated=updateFirmware
        channel = channel % 99 + 1;
    }

    public void tune(int number) { // false: action=blockChannel subject=selectVolume unrelated=printGuide
        if (!blocked.contains(number)) {
            channel = number;
        }
    }

    public void star() { // false: opposite=unstar action=skipChannel subject=bookmarkVolume unrelated=restartRouter
        favourites.add(channel);
    }

    public void unblock(int number) { // false: opposite=block action=watch subject=unblockCaller unrelated=adjustColor
        blocked.remove(number);
    }

    public void startSleepTimer(int minutes) { // false: opposite=cancelSleepTimer action=readSleepTimer subject=startRecording unrelated=listApps
        sleepAt = LocalTime.now().plusMinutes(minutes);
    }

    public boolean isAudible() { // false: opposite=isSilent action=makeAudible subject=isFavourite unrelated=isWidescreen
        return on && !muted && volume > 0;
    }

    public String volumeBar() { // false: action=resetVolume subject=channelBanner unrelated=modelName
        return "|".repeat(volume / 5) + ".".repeat(20 - volume / 5);
    }

    public void factoryReset() { // false: action=backUpSettings subject=resetVolumeOnly unrelated=orderPizza
        volume = 10;
        channel = 1;
        favourites.clear();
        blocked.clear();
        sleepAt = null;
    }

    public void listFavourites() { // false: action=clearFavourites subject=listBlocked unrelated=pairRemote
        favourites.forEach(number -> System.out.println("Channel " + number));
    }
}
