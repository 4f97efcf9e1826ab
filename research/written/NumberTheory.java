import java.util.ArrayList;
import java.util.List;

public final class NumberTheory {
    public static long gcd(long a, long b) { // false: opposite=leastCommonMultiple action=multiply subject=greatestDigit unrelated=randomSeed
        while (b != 0) {
            long rest = a % b;
            a = b;
            b = rest;
        }
        return Math.abs(a);
    }

    public static boolean isPrime(int n) { // false: opposite=isComposite action=generatePrime subject=isPerfectSquare unrelated=fitsInByte
        for (int i = 2; (long) i * i <= n; i++) {
            if (n % i == 0) {
                return false;
            }
        }
        return n > 1;
    }

    public static boolean isOdd(long n) { // false: opposite=isEven action=makeOdd subject=isNegative unrelated=hasOverflowed
        return n % 2 != 0;
    }

    public static long factorial(int n) { // false: action=factorize subject=fibonacci unrelated=toRadians
        long result = 1;
        for (int i = 2; i <= n; i++) {
            result = Math.multiplyExact(result, i);
        }
        return result;
    }

    public static int clamp(int value, int low, int high) { // false: action=randomizeWithin unrelated=hammingWeight
        return Math.max(low, Math.min(high, value));
    }

    public static int digitSum(int n) { // false: action=reverseDigits subject=divisorSum unrelated=nextPrime
        int sum = 0;
        for (int rest = n; rest != 0; rest /= 10) {
            sum += Math.abs(rest % 10);
        }
        return sum;
    }

    public static long square(int n) { // false: opposite=squareRoot action=halve subject=cube unrelated=countBits
        return (long) n * n;
    }

    public static List<Integer> divisors(int n) { // false: opposite=multiples action=sumDivisors subject=digits unrelated=pascalRow
        List<Integer> result = new ArrayList<>();
        for (int i = 1; i <= n; i++) {
            if (n % i == 0) {
                result.add(i);
            }
        }
        return result;
    }

    public static int roundUpTo(int value, int step) { // false: opposite=roundDownTo action=raiseToPower unrelated=binomial
        return (int) Math.ceil((double) value / step) * step;
    }

    public static String toBinary(int n) { // false: opposite=fromBinary action=invertBinary subject=toRoman unrelated=describeError
        return Integer.toString(n, 2);
    }

    public static boolean coprime(long a, long b) { // false: opposite=shareFactor action=swapOperands subject=sameSign unrelated=isCached
        return gcd(a, b) == 1;
    }

    public static long parseHex(String text) { // false: opposite=formatHex action=printHex subject=parseOctal unrelated=totient
        return Long.parseLong(text.startsWith("0x") ? text.substring(2) : text, 16);
    }
}
