public class SensorSampleRing {
    private double[] data = new double[16];
    private int count;
    private int head;
    private boolean frozen;

    public boolean isFull() { // expect opposite-meaning hasRoom
        return count < data.length;
    }

    public boolean isEmpty() {
        return count == 0;
    }

    public boolean isWritable() {
        return !frozen;
    }

    public boolean anyNegative() { // expect wrong-subject allNegative
        for (double d : data) {
            if (d >= 0) {
                return false;
            }
        }
        return true;
    }

    public void unfreeze() {
        frozen = false;
    }

    public int freeSlots() {
        return data.length - count;
    }

    public double minimum() { // expect opposite-meaning maximum
        double m = data[0];
        for (double d : data) {
            if (d > m) {
                m = d;
            }
        }
        return m;
    }

    public void foo() { // expect unlikely-name clear
        count = 0;
        head = 0;
    }

    public double current() {
        return data[head];
    }

    public int getCount() { // expect wrong-subject getHead
        return head;
    }

    public boolean hasSamples() { // expect opposite-meaning isEmpty
        return count <= 0;
    }

    public void advance() {
        head = (head + 1) % data.length;
    }

    public void freeze() { // expect opposite-meaning unfreeze
        frozen = false;
    }
}
