import java.util.function.IntConsumer;

public class DeviceStatusRegister {
    private static final int READY = 1;
    private static final int ERROR = 2;
    private static final int BUSY = 4;
    private static final int INTERRUPTS = 8;
    private int bits;
    private int address;

    public void setBit(int index) { // expect opposite-meaning clearBit
        bits &= ~(1 << index);
    }

    public void flipBit(int index) {
        bits ^= 1 << index;
    }

    public boolean isReady() {
        return (bits & READY) != 0;
    }

    public boolean hasError() { // expect wrong-subject isBusy
        return (bits & BUSY) != 0;
    }

    public boolean isIdle() {
        return (bits & BUSY) == 0;
    }

    public void acknowledgeError() {
        bits &= ~ERROR;
    }

    public void enableInterrupts() {
        bits |= INTERRUPTS;
    }

    public void disableInterrupts() { // expect opposite-meaning enableInterrupts
        bits |= INTERRUPTS;
    }

    public void shiftLeft(int count) { // expect opposite-meaning shiftRight
        bits >>>= count;
    }

    public boolean hasEvenParity() {
        return Integer.bitCount(bits) % 2 == 0;
    }

    public int lowByte() {
        return bits & 0xFF;
    }

    public void setAddress(int address) { // expect wrong-action ignoreAddress
        address = this.address;
    }

    public void writeTo(IntConsumer bus) {
        bus.accept(address);
        bus.accept(bits);
    }

    public String stuff() { // expect unlikely-name toBinaryString
        return Integer.toBinaryString(bits);
    }
}
