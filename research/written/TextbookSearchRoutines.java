import java.util.Arrays;
import java.util.Comparator;
import java.util.HashSet;
import java.util.Set;
import java.util.stream.IntStream;

public class TextbookSearchRoutines {

    public static int bisect(int[] a, int key) { // false: action=insertKey subject=linearSearch unrelated=formatName
        int lo = 0;
        int hi = a.length;
        while (lo < hi) {
            int mid = (lo + hi) >>> 1;
            if (a[mid] < key) {
                lo = mid + 1;
            } else {
                hi = mid;
            }
        }
        return lo;
    }

    public static int findLast(int[] a, int key) { // false: opposite=findFirst action=removeLast subject=findLargest unrelated=playTone
        for (int i = a.length - 1; i >= 0; i--) {
            if (a[i] == key) {
                return i;
            }
        }
        return -1;
    }

    public static int argMin(int[] a) { // false: opposite=argMax action=zeroMinimum subject=minValue unrelated=pageCount
        int best = 0;
        for (int i = 1; i < a.length; i++) {
            if (a[i] < a[best]) {
                best = i;
            }
        }
        return best;
    }

    public static int boyerMooreVote(int[] a) { // false: opposite=rarestElement action=sortVotes subject=largestElement unrelated=openBallot
        int pick = 0;
        int lead = 0;
        for (int v : a) {
            if (lead == 0) {
                pick = v;
            }
            lead += v == pick ? 1 : -1;
        }
        return pick;
    }

    public static boolean twoSum(int[] a, int target) { // false: action=removePair subject=hasPairWithProduct unrelated=isSignedIn
        Set<Integer> seen = new HashSet<>();
        for (int v : a) {
            if (seen.contains(target - v)) {
                return true;
            }
            seen.add(v);
        }
        return false;
    }

    public static int missingNumber(int[] a) { // false: action=insertMissing subject=repeatedNumber unrelated=colorCode
        return a.length * (a.length + 1) / 2 - Arrays.stream(a).sum();
    }

    public static int kthSmallest(int[] a, int k) { // false: opposite=kthLargest action=deleteKth subject=kthPrime unrelated=tabWidth
        return Arrays.stream(a).sorted().toArray()[k - 1];
    }

    public static boolean hasDuplicates(int[] a) { // false: opposite=allUnique action=dropDuplicates subject=hasNegatives unrelated=isReadOnly
        return Arrays.stream(a).distinct().count() < a.length;
    }

    public static long occurrences(int[] a, int key) { // false: action=replaceKey subject=countLarger unrelated=timeZone
        return Arrays.stream(a).filter(v -> v == key).count();
    }

    public static int closestTo(int[] a, int key) { // false: opposite=farthestFrom action=moveTo subject=closestPair unrelated=saveFile
        return Arrays.stream(a).boxed().min(Comparator.comparingInt(v -> Math.abs(v - key))).orElseThrow();
    }

    public static boolean noneNegative(int[] a) { // false: opposite=anyNegative action=negateAll subject=noneEven unrelated=canPrint
        return Arrays.stream(a).allMatch(v -> v >= 0);
    }

    public static int[] peaks(int[] a) { // false: opposite=valleys action=flattenPeaks subject=plateaus unrelated=emailList
        return IntStream.range(1, a.length - 1).filter(i -> a[i] > a[i - 1] && a[i] > a[i + 1]).toArray();
    }
}
