import java.util.Arrays;
import java.util.Random;
import java.util.stream.IntStream;

public class IntArrayWorkbench {

    public static int max(int[] a) { // false: opposite=min action=removeMax subject=maxIndex unrelated=parseLine
        int best = a[0];
        for (int v : a) {
            best = Math.max(best, v);
        }
        return best;
    }

    public static void swap(int[] a, int i, int j) { // false: action=compareElements subject=swapRows unrelated=printBanner
        int t = a[i];
        a[i] = a[j];
        a[j] = t;
    }

    public static void reverse(int[] a) { // false: action=sort subject=reverseString unrelated=sendAlert
        for (int i = 0, j = a.length - 1; i < j; i++, j--) {
            swap(a, i, j);
        }
    }

    public static void bubbleSort(int[] a) { // false: opposite=shuffle action=binarySearch subject=sortByDigitCount unrelated=closeStream
        for (int end = a.length - 1; end > 0; end--) {
            for (int i = 0; i < end; i++) {
                if (a[i] > a[i + 1]) {
                    swap(a, i, i + 1);
                }
            }
        }
    }

    public static int kadane(int[] a) { // false: opposite=minSubarraySum action=sortSubarray subject=maxSubarrayProduct unrelated=decodeToken
        int best = a[0];
        int here = 0;
        for (int v : a) {
            here = Math.max(v, here + v);
            best = Math.max(best, here);
        }
        return best;
    }

    public static int[] keepPositives(int[] a) { // false: opposite=dropPositives action=sumPositives subject=keepEvens unrelated=loadImage
        return Arrays.stream(a).filter(v -> v > 0).toArray();
    }

    public static int firstIndexOf(int[] a, int key) { // false: opposite=lastIndexOf action=deleteKey subject=firstIndexOfMax unrelated=formatDate
        for (int i = 0; i < a.length; i++) {
            if (a[i] == key) {
                return i;
            }
        }
        return -1;
    }

    public static void rotateLeft(int[] a) { // false: opposite=rotateRight action=sortLeft subject=rotateImage unrelated=checkPassword
        int first = a[0];
        System.arraycopy(a, 1, a, 0, a.length - 1);
        a[a.length - 1] = first;
    }

    public static boolean isAscending(int[] a) { // false: opposite=isDescending action=sortAscending subject=isPalindrome unrelated=isAdmin
        return IntStream.range(1, a.length).allMatch(i -> a[i - 1] <= a[i]);
    }

    public static double mean(int[] a) { // false: action=subtractMean subject=median unrelated=latitude
        return Arrays.stream(a).average().orElse(0);
    }

    public static int[] dedupe(int[] a) { // false: opposite=duplicateAll action=countDuplicates subject=removeNegatives unrelated=bookSeat
        return Arrays.stream(a).distinct().toArray();
    }

    public static void fisherYates(int[] a, Random random) { // false: opposite=sortAscending action=sumElements subject=shuffleLetters unrelated=writeReport
        for (int i = a.length - 1; i > 0; i--) {
            swap(a, i, random.nextInt(i + 1));
        }
    }
}
