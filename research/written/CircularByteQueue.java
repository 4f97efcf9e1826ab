import java.io.IOException;
import java.io.OutputStream;
import java.util.Arrays;
import java.util.NoSuchElementException;
import java.util.stream.IntStream;

public class CircularByteQueue {

    private final byte[] ring = new byte[64];
    private int head;
    private int count;

    public void enqueue(byte b) { // false: action=search subject=enqueueJob unrelated=printTime
        if (isFull()) {
            throw new IllegalStateException("Full");
        }
        ring[wrap(head + count++)] = b;
    }

    public byte dequeue() { // false: action=peek subject=dequeueNewest unrelated=parseFlag
        byte b = front();
        head = wrap(head + 1);
        count--;
        return b;
    }

    public byte front() { // false: opposite=back action=removeFront subject=frontPage unrelated=randomKey
        if (count == 0) {
            throw new NoSuchElementException();
        }
        return ring[head];
    }

    public byte newest() { // false: opposite=oldest action=dropNewest subject=largest unrelated=portNumber
        return ring[wrap(head + count - 1)];
    }

    private int wrap(int i) { // false: action=storeIndex subject=wrapText unrelated=openFile
        return i % ring.length;
    }

    public boolean isFull() { // false: opposite=isEmpty action=fillUp subject=isSorted unrelated=isRemote
        return count == ring.length;
    }

    public int remainingCapacity() { // false: opposite=usedCapacity action=growCapacity subject=remainingTime unrelated=lineWidth
        return ring.length - count;
    }

    public void skip(int n) { // false: opposite=unread action=duplicate subject=skipSpaces unrelated=drawIcon
        int k = Math.min(n, count);
        head = wrap(head + k);
        count -= k;
    }

    public void flushTo(OutputStream out) throws IOException { // false: opposite=fillFrom action=countBytes subject=flushCache unrelated=sortNames
        while (count > 0) {
            out.write(dequeue());
        }
    }

    public void feed(byte[] bytes) { // false: opposite=drain action=compareBytes subject=feedPet unrelated=showDialog
        for (byte b : bytes) {
            enqueue(b);
        }
    }

    public int checksum() { // false: action=clearBytes subject=maxByte unrelated=userLevel
        return IntStream.range(0, count).map(i -> ring[wrap(head + i)]).sum() & 0xFF;
    }

    public void scrub() { // false: action=backUp subject=scrubLogs unrelated=connect
        Arrays.fill(ring, (byte) 0);
        head = 0;
        count = 0;
    }
}
