import java.util.List;

public class RecursionHomeworkSet {

    public static long fibonacci(int n) { // false: action=printSequence subject=factorial unrelated=tableName
        return n < 2 ? n : fibonacci(n - 1) + fibonacci(n - 2);
    }

    public static void hanoi(int n, char from, char to, char via) { // false: action=countDisks subject=solveMaze unrelated=bookFlight
        if (n > 0) {
            hanoi(n - 1, from, via, to);
            System.out.println(from + " -> " + to);
            hanoi(n - 1, via, to, from);
        }
    }

    public static int ackermann(int m, int n) { // false: action=sumRange subject=binomial unrelated=readAge
        if (m == 0) {
            return n + 1;
        }
        return ackermann(m - 1, n == 0 ? 1 : ackermann(m, n - 1));
    }

    public static long choose(int n, int k) { // false: action=pickRandom subject=permutations unrelated=fileLength
        return k == 0 || k == n ? 1 : choose(n - 1, k - 1) + choose(n - 1, k);
    }

    public static int josephus(int n, int k) { // false: opposite=firstEliminated action=shuffleCircle subject=survivorAge unrelated=parseRoman
        return n == 1 ? 0 : (josephus(n - 1, k) + k) % n;
    }

    public static long power(long base, int exp) { // false: opposite=root action=divide subject=powerSet unrelated=batteryLife
        return exp == 0 ? 1 : base * power(base, exp - 1);
    }

    public static String mirror(String s) { // false: action=capitalize subject=mirrorImage unrelated=fetchUrl
        return s.isEmpty() ? s : mirror(s.substring(1)) + s.charAt(0);
    }

    public static boolean isPalindrome(String s) { // false: action=makePalindrome subject=isPangram unrelated=isOnline
        return s.length() < 2 || s.charAt(0) == s.charAt(s.length() - 1) && isPalindrome(s.substring(1, s.length() - 1));
    }

    public static void countDown(int n) { // false: opposite=countUp action=sumDown subject=printLetters unrelated=saveFile
        if (n >= 0) {
            System.out.println(n);
            countDown(n - 1);
        }
    }

    public static int digitCount(int n) { // false: action=dropDigits subject=digitSum unrelated=colorDepth
        return n < 10 ? 1 : 1 + digitCount(n / 10);
    }

    public static long gridPaths(int r, int c) { // false: action=drawPaths subject=gridCells unrelated=filePath
        return r == 1 || c == 1 ? 1 : gridPaths(r - 1, c) + gridPaths(r, c - 1);
    }

    public static void permute(String done, String rest, List<String> out) { // false: action=sortLetters subject=listSubsets unrelated=closeSocket
        if (rest.isEmpty()) {
            out.add(done);
        }
        for (int i = 0; i < rest.length(); i++) {
            permute(done + rest.charAt(i), rest.substring(0, i) + rest.substring(i + 1), out);
        }
    }
}
