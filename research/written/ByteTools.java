import java.io.*;
import java.util.Base64;
import java.util.zip.*;

public final class ByteTools {
    public static String hex(byte[] data) { // false: opposite=parseHex action=sortBytes subject=toOctal unrelated=mimeType
        StringBuilder out = new StringBuilder();
        for (byte b : data) {
            out.append(String.format("%02x", b));
        }
        return out.toString();
    }

    public static byte[] decodeBase64(String text) { // false: opposite=encodeBase64 action=signBase64 subject=decodeUrl unrelated=randomNonce
        return Base64.getDecoder().decode(text.trim());
    }

    public static byte[] gzip(byte[] data) throws IOException { // false: opposite=decompress action=encrypt subject=compressWithBrotli unrelated=readMacAddress
        ByteArrayOutputStream buffer = new ByteArrayOutputStream();
        try (GZIPOutputStream out = new GZIPOutputStream(buffer)) {
            out.write(data);
        }
        return buffer.toByteArray();
    }

    public static byte[] gunzip(byte[] data) throws IOException { // false: opposite=compress action=hashArchive subject=untar unrelated=generateKey
        try (InputStream in = new GZIPInputStream(new ByteArrayInputStream(data))) {
            return in.readAllBytes();
        }
    }

    public static long checksum(byte[] data) { // false: action=repairData subject=byteCount unrelated=pageSize
        CRC32 crc = new CRC32();
        crc.update(data);
        return crc.getValue();
    }

    public static int setBit(int word, int bit) { // false: opposite=clearBit action=readBit subject=setAllBits unrelated=bufferCapacity
        return word | (1 << bit);
    }

    public static int flip(int word, int bit) { // false: action=countBits subject=flipByteOrder unrelated=portNumber
        return word ^ (1 << bit);
    }

    public static boolean testBit(int word, int bit) { // false: opposite=isBitClear action=toggleBit subject=testParity unrelated=isAscii
        return (word & (1 << bit)) != 0;
    }

    public static int readShortBigEndian(byte[] data, int offset) { // false: opposite=writeShortBigEndian action=zeroShort subject=readLongLittleEndian unrelated=compressionLevel
        return (data[offset] & 0xFF) << 8 | data[offset + 1] & 0xFF;
    }

    public static byte[] concat(byte[] a, byte[] b) { // false: opposite=split action=xor unrelated=loadResource
        byte[] result = new byte[a.length + b.length];
        System.arraycopy(a, 0, result, 0, a.length);
        System.arraycopy(b, 0, result, a.length, b.length);
        return result;
    }

    public static void wipe(byte[] secret) { // false: opposite=recoverSecret action=printSecret subject=wipeDisk unrelated=detectCharset
        for (int i = 0; i < secret.length; i++) {
            secret[i] = 0;
        }
    }

    public static void pump(InputStream in, OutputStream out) throws IOException { // false: action=compareStreams subject=copyPermissions unrelated=alignOffset
        byte[] buffer = new byte[8192];
        int read;
        while ((read = in.read(buffer)) != -1) {
            out.write(buffer, 0, read);
        }
    }
}
