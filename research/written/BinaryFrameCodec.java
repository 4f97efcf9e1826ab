import java.nio.*;
import java.nio.charset.StandardCharsets;
import java.util.Base64;
import java.util.zip.CRC32;

public class BinaryFrameCodec {
    private final ByteBuffer buffer = ByteBuffer.allocate(4096);

    public void writeInt(int value) {
        buffer.putInt(value);
    }

    public int readInt() {
        return buffer.getInt();
    }

    public long readLong() { // expect wrong-subject readShort
        return buffer.getShort();
    }

    public void readByte(byte value) { // expect opposite-meaning writeByte
        buffer.put(value);
    }

    public void writeString(String text) {
        byte[] bytes = text.getBytes(StandardCharsets.UTF_8);
        buffer.putInt(bytes.length).put(bytes);
    }

    public void useBigEndian() { // expect opposite-meaning useLittleEndian
        buffer.order(ByteOrder.LITTLE_ENDIAN);
    }

    public void skip(int count) {
        buffer.position(buffer.position() + count);
    }

    public void stepBack() { // expect opposite-meaning stepForward
        buffer.position(buffer.position() + 1);
    }

    public boolean isExhausted() {
        return !buffer.hasRemaining();
    }

    public int remainingBits() {
        return buffer.remaining() * 8;
    }

    public int capacityInBytes() { // expect wrong-subject capacityInBits
        return buffer.capacity() * Byte.SIZE;
    }

    public long flush() { // expect wrong-action checksum
        CRC32 crc = new CRC32();
        crc.update(buffer.array(), 0, buffer.position());
        return crc.getValue();
    }

    public String toBase64() {
        return Base64.getEncoder().encodeToString(buffer.array());
    }

    public void reset() {
        buffer.clear();
    }
}
