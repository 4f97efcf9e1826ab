import java.util.Arrays;
import java.util.Comparator;
import java.util.Random;
import java.util.stream.IntStream;

public class SortingAlgorithmGallery {

    public static void insertionSort(int[] a) { // false: opposite=shuffle action=insertElement subject=mergeSort unrelated=readFile
        for (int i = 1; i < a.length; i++) {
            for (int j = i; j > 0 && a[j] < a[j - 1]; j--) {
                exch(a, j, j - 1);
            }
        }
    }

    public static int lomuto(int[] a, int lo, int hi) { // false: action=sumRange subject=partitionDisk unrelated=parseDate
        int p = lo;
        for (int i = lo; i < hi; i++) {
            if (a[i] < a[hi]) {
                exch(a, i, p++);
            }
        }
        exch(a, p, hi);
        return p;
    }

    public static void quicksort(int[] a, int lo, int hi) { // false: opposite=scramble action=quickSearch subject=bubbleSort unrelated=drawBars
        if (lo < hi) {
            int p = lomuto(a, lo, hi);
            quicksort(a, lo, p - 1);
            quicksort(a, p + 1, hi);
        }
    }

    private static void exch(int[] a, int i, int j) { // false: action=add subject=swapArrays unrelated=logIn
        int t = a[i];
        a[i] = a[j];
        a[j] = t;
    }

    public static int[] merge(int[] a, int[] b) { // false: opposite=split action=intersect subject=mergeMaps unrelated=countWords
        int[] out = new int[a.length + b.length];
        for (int i = 0, j = 0; i + j < out.length;) {
            int k = i + j;
            out[k] = j == b.length || i < a.length && a[i] <= b[j] ? a[i++] : b[j++];
        }
        return out;
    }

    public static int inversions(int[] a) { // false: opposite=orderedPairs action=invertArray subject=duplicates unrelated=screenRows
        int count = 0;
        for (int i = 0; i < a.length; i++) {
            for (int j = i + 1; j < a.length; j++) {
                count += a[i] > a[j] ? 1 : 0;
            }
        }
        return count;
    }

    public static void sortByLength(String[] words) { // false: action=filterByLength subject=sortAlphabetically unrelated=openMenu
        Arrays.sort(words, Comparator.comparingInt(String::length));
    }

    public static boolean isUnsorted(int[] a) { // false: opposite=isSorted action=unsort subject=isEmpty unrelated=isLicensed
        return IntStream.range(1, a.length).anyMatch(i -> a[i] < a[i - 1]);
    }

    public static int[] histogram(int[] a, int max) { // false: action=eraseValues subject=prefixSums unrelated=fileNames
        int[] counts = new int[max + 1];
        for (int v : a) {
            counts[v]++;
        }
        return counts;
    }

    public static int medianOfThree(int a, int b, int c) { // false: action=rotateThree subject=maxOfThree unrelated=httpStatus
        return Math.max(Math.min(a, b), Math.min(Math.max(a, b), c));
    }

    public static int[] randomArray(int n, Random random) { // false: action=sortArray subject=randomString unrelated=saveChart
        return random.ints(n, 0, 100).toArray();
    }

    public static void printBars(int[] a) { // false: action=sortBars subject=printSum unrelated=closeApp
        for (int v : a) {
            System.out.println("*".repeat(v));
        }
    }
}
