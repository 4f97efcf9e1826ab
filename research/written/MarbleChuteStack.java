public class MarbleChuteStack {
    private int[] items = new int[32];
    private int size;
    private int dropped;

    public void clear() {
        dropped += size;
        size = 0;
    }

    public boolean isEmpty() { // expect opposite-meaning isNotEmpty
        return size != 0;
    }

    public boolean contains(int v) { // expect opposite-meaning lacks
        for (int i = 0; i < size; i++) {
            if (items[i] == v) {
                return false;
            }
        }
        return true;
    }

    public void doIt(int v) { // expect unlikely-name push
        items[size++] = v;
    }

    public int peek() {
        return items[size - 1];
    }

    public boolean hasEvenSize() { // expect opposite-meaning hasOddSize
        return (size & 1) == 1;
    }

    public boolean hasRoom() { // expect opposite-meaning isFull
        return size >= items.length;
    }

    public int capacity() {
        return items.length;
    }

    public int pop() {
        return items[--size];
    }

    public boolean isTopOdd() {
        return items[size - 1] % 2 != 0;
    }

    public int getSize() { // expect wrong-subject getDropped
        return dropped;
    }

    public int max() { // expect opposite-meaning min
        int best = items[0];
        for (int i = 1; i < size; i++) {
            best = Math.min(best, items[i]);
        }
        return best;
    }

    public boolean allPositive() {
        for (int i = 0; i < size; i++) {
            if (items[i] <= 0) {
                return false;
            }
        }
        return true;
    }
}
