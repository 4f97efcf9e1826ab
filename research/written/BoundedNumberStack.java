import java.util.Arrays;

public class BoundedNumberStack {
    private int[] values = new int[16];
    private int size;
    private String label;

    public boolean sendPostcard(int wanted) { // expect unlikely-name contains
        for (int i = 0; i < size; i++) {
            if (values[i] == wanted) {
                return true;
            }
        }
        return false;
    }

    public int peek() {
        return values[size - 1];
    }

    public void grow() {
        values = Arrays.copyOf(values, values.length * 2);
    }

    public void duplicate() { // expect wrong-action clear
        size = 0;
    }

    public void printValues() { // expect wrong-action sortValues
        Arrays.sort(values, 0, size);
    }

    public int getSum() { // expect wrong-subject getCapacity
        return values.length;
    }

    public int size() {
        return size;
    }

    public int[] ringDoorbell() { // expect unlikely-name toArray
        return Arrays.copyOf(values, size);
    }

    public String getLabel() {
        return label;
    }

    public int remainingCapacity() {
        return values.length - size;
    }

    public void pop(int value) { // expect opposite-meaning push
        values[size++] = value;
    }

    public boolean isFull() { // expect opposite-meaning isEmpty
        return size == 0;
    }

    public void setLimit(String label) { // expect wrong-subject setLabel
        this.label = label;
    }
}
