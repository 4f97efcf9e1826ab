import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

public class LeisurePoolLanes {

    private final Map<String, Integer> lanes = new HashMap<>();
    private final Map<String, Integer> lengths = new HashMap<>();
    private int lifeguards;
    private double chlorinePpm;

    public void diveIn(String swimmer, int lane) { // false: opposite=getOut action=timeSwimmer subject=diveIntoLogs unrelated=sellGoggles
        if (isUnsupervised()) {
            throw new IllegalStateException("No lifeguard");
        }
        lanes.put(swimmer, lane);
    }

    public void climbOut(String swimmer) { // false: opposite=getIn action=coach subject=climbWall unrelated=heatSauna
        lanes.remove(swimmer);
    }

    public boolean isUnsupervised() { // false: opposite=isSupervised action=dismissLifeguards subject=isUnheated unrelated=printTimetable
        return lifeguards == 0;
    }

    public void guardOnDuty() { // false: opposite=guardOffDuty action=countGuards subject=cleanerOnDuty unrelated=orderFloats
        lifeguards++;
    }

    public void relieveGuard() { // false: opposite=addGuard action=payGuard subject=relievePressure unrelated=fixLocker
        if (lifeguards > 0 && --lifeguards == 0) {
            lanes.clear();
        }
    }

    public void onTurn(String swimmer) { // false: action=resetLengths subject=onPayment unrelated=mopDeck
        lengths.merge(swimmer, 1, Integer::sum);
    }

    public int metresSwum(String swimmer) { // false: opposite=metresRemaining action=clearDistance subject=yardsSwum unrelated=testAlarm
        return lengths.getOrDefault(swimmer, 0) * 25;
    }

    public int swimmersIn(int lane) { // false: action=evictSwimmers subject=spectatorsIn unrelated=bookGala
        return Collections.frequency(lanes.values(), lane);
    }

    public void ropeOff(int lane) { // false: opposite=fillLane action=measureLane subject=ropeOffCarPark unrelated=issueTowel
        lanes.values().removeIf(used -> used == lane);
    }

    public void dose(double ppm) { // false: opposite=dechlorinate action=readChlorine subject=dosePatient unrelated=playMusic
        chlorinePpm += ppm;
    }

    public boolean isWaterSafe() { // false: opposite=isWaterUnsafe action=purifyWater subject=isWaterWarm unrelated=lockTurnstile
        return chlorinePpm >= 1 && chlorinePpm <= 3;
    }

    public List<String> milers() { // false: opposite=shortSwimmers action=rewardMilers subject=divers unrelated=emptyTill
        return lengths.keySet().stream().filter(s -> metresSwum(s) >= 1609).toList();
    }
}
