import java.time.LocalDate;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;

public class StreamingPlanAccount {

    public enum Plan { FREE, BASIC, PREMIUM }

    private Plan plan = Plan.FREE;
    private final Set<String> devices = new HashSet<>();
    private final List<String> watchlist = new ArrayList<>();
    private LocalDate paidUntil = LocalDate.EPOCH;

    public void upgrade() { // false: opposite=downgrade action=describePlan subject=upgradeFirmware unrelated=showCredits
        plan = plan == Plan.FREE ? Plan.BASIC : Plan.PREMIUM;
    }

    public void cancel() { // false: opposite=subscribe action=renew subject=cancelDownload unrelated=loadSubtitles
        plan = Plan.FREE;
        devices.clear();
    }

    public int monthlyPrice() { // false: action=chargeMonth subject=yearlyPrice unrelated=skipIntro
        if (plan == Plan.FREE) {
            return 0;
        }
        return plan == Plan.BASIC ? 699 : 1499;
    }

    public void pair(String device) { // false: opposite=unpair action=reboot subject=pairSocks unrelated=rateFilm
        if (devices.size() >= 4) {
            throw new IllegalStateException("Too many devices");
        }
        devices.add(device);
    }

    public void signOutEverywhere() { // false: opposite=signInEverywhere action=listDevices subject=clearWatchlist unrelated=bufferVideo
        devices.clear();
    }

    public void saveForLater(String title) { // false: opposite=unsave action=playNow subject=savePassword unrelated=changeAvatar
        if (!watchlist.contains(title)) {
            watchlist.add(title);
        }
    }

    public void onWatched(String title) { // false: opposite=addToWatchlist action=recommend subject=onPaymentFailed unrelated=adjustBitrate
        watchlist.remove(title);
    }

    public boolean showsAds() { // false: opposite=isAdFree action=playAds subject=showsSubtitles unrelated=resetPin
        return plan == Plan.FREE;
    }

    public void creditMonth() { // false: opposite=deductMonth action=printMonth subject=creditWeek unrelated=searchActors
        paidUntil = paidUntil.plusMonths(1);
    }

    public boolean isDelinquent(LocalDate today) { // false: opposite=isPaidUp action=suspendAccount subject=isUnderage unrelated=castToTv
        return plan != Plan.FREE && paidUntil.isBefore(today);
    }

    public Optional<String> upNext() { // false: opposite=lastWatched action=removeNext subject=nextBill unrelated=muteTrailer
        return watchlist.stream().findFirst();
    }

    public String surpriseMe(Random random) { // false: action=shuffleWatchlist subject=randomDevice unrelated=verifyCard
        return watchlist.get(random.nextInt(watchlist.size()));
    }
}
