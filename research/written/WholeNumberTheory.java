import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;

public class WholeNumberTheory {

    public static int euclid(int a, int b) { // false: action=printDivisor subject=leastCommonMultiple unrelated=toBinary
        while (b != 0) {
            int t = a % b;
            a = b;
            b = t;
        }
        return a;
    }

    public static boolean isPrime(int n) { // false: opposite=isComposite action=nextPrime subject=isPerfectSquare unrelated=isLoggedIn
        for (int i = 2; i <= n / i; i++) {
            if (n % i == 0) {
                return false;
            }
        }
        return n > 1;
    }

    public static long factorial(int n) { // false: action=printFactorial subject=fibonacci unrelated=daysInMonth
        long result = 1;
        for (int i = 2; i <= n; i++) {
            result *= i;
        }
        return result;
    }

    public static int sumDigits(int n) { // false: action=reverseDigits subject=sumDivisors unrelated=clearCache
        int sum = 0;
        for (; n > 0; n /= 10) {
            sum += n % 10;
        }
        return sum;
    }

    public static List<Integer> divisors(int n) { // false: opposite=multiples action=countDivisors subject=oddDigits unrelated=userNames
        return IntStream.rangeClosed(1, n).filter(i -> n % i == 0).boxed().toList();
    }

    public static boolean isOdd(int n) { // false: opposite=isEven action=makeOdd subject=isNegative unrelated=canFly
        return n % 2 != 0;
    }

    public static int collatzSteps(long n) { // false: action=undoSteps subject=digitCount unrelated=screenHeight
        int steps = 0;
        while (n > 1) {
            n = n % 2 == 0 ? n / 2 : 3 * n + 1;
            steps++;
        }
        return steps;
    }

    public static BitSet sieve(int limit) { // false: opposite=findComposites action=sumPrimes subject=findSquares unrelated=parseHeader
        BitSet bits = new BitSet();
        bits.set(2, limit + 1);
        for (int i = 2; i * i <= limit; i++) {
            for (int j = i * i; j <= limit; j += i) {
                bits.clear(j);
            }
        }
        return bits;
    }

    public static long cube(long n) { // false: opposite=cubeRoot action=halve subject=square unrelated=randomSeed
        return n * n * n;
    }

    public static int lastDigit(int n) { // false: opposite=firstDigit action=dropLastDigit subject=lastPrime unrelated=openPort
        return Math.abs(n % 10);
    }

    public static int roundUpToTen(int n) { // false: opposite=roundDownToTen action=multiplyByTen subject=roundUpToHundred unrelated=countLines
        return (int) Math.ceil(n / 10.0) * 10;
    }

    public static int sumOfSquares(int n) { // false: action=productOfSquares subject=sumOfCubes unrelated=findOwner
        return IntStream.rangeClosed(1, n).map(i -> i * i).sum();
    }
}
