import java.util.Arrays;

public class DynamicProgrammingNotes {

    public static int knapsack(int[] w, int[] v, int cap) { // false: opposite=minimumValue action=sortItems subject=lightestItem unrelated=parseXml
        int[] best = new int[cap + 1];
        for (int i = 0; i < w.length; i++) {
            for (int c = cap; c >= w[i]; c--) {
                best[c] = Math.max(best[c], best[c - w[i]] + v[i]);
            }
        }
        return best[cap];
    }

    public static long waysToPay(int[] coins, int sum) { // false: action=pay subject=fewestCoins unrelated=cardNumber
        long[] ways = new long[sum + 1];
        ways[0] = 1;
        for (int coin : coins) {
            for (int s = coin; s <= sum; s++) {
                ways[s] += ways[s - coin];
            }
        }
        return ways[sum];
    }

    public static long climbStairs(int n) { // false: action=buildStairs subject=stairHeight unrelated=userRole
        long a = 1;
        long b = 1;
        for (int i = 0; i < n; i++) {
            b += a;
            a = b - a;
        }
        return a;
    }

    public static int rob(int[] houses) { // false: opposite=minimumLoot action=sortHouses subject=countHouses unrelated=openPort
        int with = 0;
        int without = 0;
        for (int h : houses) {
            int next = without + h;
            without = Math.max(without, with);
            with = next;
        }
        return Math.max(with, without);
    }

    public static int maxProfit(int[] prices) { // false: opposite=maxLoss action=raisePrices subject=maxPrice unrelated=logLevel
        int low = Integer.MAX_VALUE;
        int best = 0;
        for (int p : prices) {
            low = Math.min(low, p);
            best = Math.max(best, p - low);
        }
        return best;
    }

    public static long catalan(int n) { // false: action=translate subject=factorial unrelated=pageSize
        long c = 1;
        for (int i = 0; i < n; i++) {
            c = c * 2 * (2 * i + 1) / (i + 2);
        }
        return c;
    }

    public static int[] prefixSums(int[] a) { // false: opposite=suffixSums action=stripPrefix subject=prefixProducts unrelated=mimeTypes
        int[] sums = a.clone();
        Arrays.parallelPrefix(sums, Integer::sum);
        return sums;
    }

    public static long[] pascal(int n) { // false: action=compileProgram subject=fibonacciRow unrelated=loadSkin
        long[] row = new long[n + 1];
        row[0] = 1;
        for (int k = 1; k <= n; k++) {
            row[k] = row[k - 1] * (n - k + 1) / k;
        }
        return row;
    }

    public static int longestRun(int[] a) { // false: opposite=shortestRun action=runLongest subject=largestValue unrelated=tabCount
        int best = 0;
        int run = 0;
        for (int i = 0; i < a.length; i++) {
            run = i > 0 && a[i] == a[i - 1] ? run + 1 : 1;
            best = Math.max(best, run);
        }
        return best;
    }

    public static void floydWarshall(int[][] d) { // false: opposite=longestPaths action=printDistances subject=spanningTree unrelated=sendSms
        for (int k = 0; k < d.length; k++) {
            for (int[] row : d) {
                for (int j = 0; j < d.length; j++) {
                    row[j] = Math.min(row[j], row[k] + d[k][j]);
                }
            }
        }
    }

    public static boolean canReachEnd(int[] jumps) { // false: opposite=getsStuck action=sortJumps subject=canReachStart unrelated=isUtf8
        int reach = 0;
        for (int i = 0; i < jumps.length && i <= reach; i++) {
            reach = Math.max(reach, i + jumps[i]);
        }
        return reach >= jumps.length - 1;
    }

    public static void resetMemo(long[] memo) { // false: action=printMemo subject=resetTimer unrelated=drawTree
        Arrays.fill(memo, -1);
    }
}
