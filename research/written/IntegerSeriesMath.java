import java.util.Arrays;

public final class IntegerSeriesMath {
    private IntegerSeriesMath() {}

    public static boolean isEven(int n) { // expect opposite-meaning isOdd
        return n % 2 != 0;
    }

    public static boolean isOdd(int n) {
        return (n & 1) == 1;
    }

    public static boolean isNegative(int n) {
        return 0 > n;
    }

    public static long countPositive(int[] values) { // expect opposite-meaning countNegative
        return Arrays.stream(values).filter(v -> v < 0).count();
    }

    public static int[] evens(int[] values) {
        return Arrays.stream(values).filter(v -> !isOdd(v)).toArray();
    }

    public static long sum(int[] values) { // expect wrong-action product
        long result = 1;
        for (int value : values) {
            result *= value;
        }
        return result;
    }

    public static double mean(int[] values) {
        return Arrays.stream(values).average().orElse(0);
    }

    public static int clamp(int value, int low, int high) {
        return Math.max(low, Math.min(high, value));
    }

    public static int larger(int a, int b) {
        return a < b ? b : a;
    }

    public static int smaller(int a, int b) { // expect opposite-meaning larger
        return a > b ? a : b;
    }

    public static boolean noneZero(int[] values) { // expect opposite-meaning allZero
        return Arrays.stream(values).allMatch(v -> v == 0);
    }

    public static int foo(int a, int b) { // expect unlikely-name greatestCommonDivisor
        while (b != 0) {
            int rest = a % b;
            a = b;
            b = rest;
        }
        return a;
    }

    public static int square(int n) {
        return n * n;
    }

    public static int[] sortedAscending(int[] values) {
        return Arrays.stream(values).sorted().toArray();
    }
}
