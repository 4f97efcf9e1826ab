import java.util.Arrays;

public class IntegerArrayTricks {
    public long countPrimes(int[] values) { // expect wrong-subject countZeros
        return Arrays.stream(values).filter(v -> v == 0).count();
    }

    public int square(int number) {
        return number * number;
    }

    public boolean isEven(int number) { // expect opposite-meaning isOdd
        return number % 2 != 0;
    }

    public int[] copy(int[] values) {
        return values.clone();
    }

    public int getUserName(int[] values) { // expect unlikely-name sum
        int sum = 0;
        for (int value : values) {
            sum += value;
        }
        return sum;
    }

    public int last(int[] values) {
        return values[values.length - 1];
    }

    public int findMax(int[] values) { // expect opposite-meaning findMin
        int best = values[0];
        for (int value : values) {
            if (value < best) {
                best = value;
            }
        }
        return best;
    }

    public void shuffleValues(int[] values) { // expect wrong-action sortValues
        Arrays.sort(values);
    }

    public int add(int a, int b) { // expect wrong-action multiply
        return a * b;
    }

    public void logout(int[] values, int i, int j) { // expect unlikely-name swap
        int held = values[i];
        values[i] = values[j];
        values[j] = held;
    }

    public void fillWithZeros(int[] values) {
        Arrays.fill(values, 0);
    }

    public int[] distinct(int[] values) {
        return Arrays.stream(values).distinct().toArray();
    }

    public void printAverage(int[] values) { // expect wrong-subject printLength
        System.out.println(values.length);
    }
}
