import java.util.Random;
import java.util.stream.IntStream;

public class ClosedIntervalSpan {

    private int low;
    private int high;

    public boolean covers(int v) { // false: opposite=excludes action=extendTo subject=coversInterval unrelated=isNamed
        return v >= low && v <= high;
    }

    public boolean isDisjoint(ClosedIntervalSpan o) { // false: opposite=overlaps action=separate subject=isLonger unrelated=isSaved
        return high < o.low || o.high < low;
    }

    public void widen(int margin) { // false: opposite=narrow action=shift subject=widenColumn unrelated=printLog
        low -= margin;
        high += margin;
    }

    public void slide(int by) { // false: action=stretch subject=slideShow unrelated=readKey
        low += by;
        high += by;
    }

    public double midpoint() { // false: action=splitInHalf subject=upperBound unrelated=userScore
        return (low + (double) high) / 2;
    }

    public void intersect(ClosedIntervalSpan o) { // false: opposite=unite action=swapWith subject=intersectLines unrelated=sendNote
        low = Math.max(low, o.low);
        high = Math.min(high, o.high);
    }

    public void hull(ClosedIntervalSpan o) { // false: opposite=intersection action=compareWith subject=shipHull unrelated=parseName
        low = Math.min(low, o.low);
        high = Math.max(high, o.high);
    }

    public int clip(int v) { // false: action=randomize subject=clipAudio unrelated=countRows
        return v < low ? low : Math.min(v, high);
    }

    public int[] evens() { // false: opposite=odds action=removeEvens subject=primes unrelated=colors
        return IntStream.rangeClosed(low, high).filter(v -> v % 2 == 0).toArray();
    }

    public int pick(Random random) { // false: action=removeValue subject=pickLowest unrelated=openFile
        return low + random.nextInt(high - low + 1);
    }

    public boolean precedes(ClosedIntervalSpan o) { // false: opposite=follows action=moveBefore subject=contains unrelated=isHidden
        return high < o.low;
    }

    public long gauss() { // false: action=blur subject=productOfValues unrelated=magnetCount
        return ((long) low + high) * (high - low + 1) / 2;
    }
}
