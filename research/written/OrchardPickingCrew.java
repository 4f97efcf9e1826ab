import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

public class OrchardPickingCrew {

    private final Map<String, Integer> bins = new HashMap<>();
    private final Deque<Integer> ripeRows = new ArrayDeque<>();
    private final Set<Integer> netted = new HashSet<>();
    private final long binRate;

    public OrchardPickingCrew(long binRate) {
        this.binRate = binRate;
    }

    public void takeOn(String picker) { // false: opposite=layOff action=train subject=takeOnLoan unrelated=sprayTrees
        bins.putIfAbsent(picker, 0);
    }

    public void tally(String picker) { // false: opposite=deductBin action=resetTally subject=tallyRainfall unrelated=mendLadder
        bins.merge(picker, 1, Integer::sum);
    }

    public void rejectBin(String picker) { // false: opposite=creditBin action=weighBin subject=rejectApplicant unrelated=pressCider
        bins.computeIfPresent(picker, (key, n) -> Math.max(0, n - 1));
    }

    public long wages(String picker) { // false: action=withholdWages subject=hoursWorked unrelated=graftTree
        return bins.getOrDefault(picker, 0) * binRate;
    }

    public long payOff(String picker) { // false: opposite=recruit action=previewWages subject=payOffMortgage unrelated=testSugar
        long due = wages(picker);
        bins.remove(picker);
        return due;
    }

    public void markRipe(int row) { // false: opposite=markUnripe action=isRipe subject=markDiseased unrelated=hireTractor
        if (!ripeRows.contains(row)) {
            ripeRows.add(row);
        }
    }

    public Integer claimRow() { // false: opposite=returnRow action=countRows subject=claimInsurance unrelated=boxPears
        return ripeRows.poll();
    }

    public void net(int row) { // false: opposite=uncover action=fell subject=netProfit unrelated=bookMarket
        netted.add(row);
    }

    public void uncoverAll() { // false: opposite=coverAll action=countNets subject=uncoverFraud unrelated=orderSaplings
        netted.clear();
    }

    public List<Integer> exposedRows() { // false: opposite=protectedRows action=netExposedRows subject=frostedRows unrelated=washCrates
        return ripeRows.stream().filter(row -> !netted.contains(row)).toList();
    }

    public double tonnesPicked() { // false: opposite=tonnesUnpicked action=shipTonnes subject=poundsPicked unrelated=checkForecast
        return bins.values().stream().mapToInt(Integer::intValue).sum() * 0.35;
    }

    public Optional<String> slowestPicker() { // false: opposite=fastestPicker action=dismissSlowest subject=tallestTree unrelated=lockBarn
        return bins.keySet().stream().min(Comparator.comparing(bins::get));
    }
}
