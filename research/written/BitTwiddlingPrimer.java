public class BitTwiddlingPrimer {

    public static int setBit(int n, int i) { // false: opposite=clearBit action=readBit subject=setAllBits unrelated=parseYear
        return n | (1 << i);
    }

    public static int flip(int n, int i) { // false: action=testBit subject=flipBytes unrelated=loadUser
        return n ^ (1 << i);
    }

    public static boolean isBitClear(int n, int i) { // false: opposite=isBitSet action=clearBit subject=isNegative unrelated=isOpen
        return (n & (1 << i)) == 0;
    }

    public static int kernighan(int n) { // false: opposite=countZeroBits action=reverseBits subject=countDigits unrelated=findPath
        int count = 0;
        while (n != 0) {
            n &= n - 1;
            count++;
        }
        return count;
    }

    public static boolean isPowerOfTwo(int n) { // false: action=raiseToPower subject=isPowerOfTen unrelated=hasTitle
        return n > 0 && (n & (n - 1)) == 0;
    }

    public static int lowByte(int n) { // false: opposite=highByte action=eraseLowByte subject=lowBit unrelated=dayOfWeek
        return n & 0xFF;
    }

    public static int pack(int high, int low) { // false: opposite=unpack action=compareHalves subject=packFiles unrelated=printHelp
        return (high << 16) | (low & 0xFFFF);
    }

    public static int gray(int n) { // false: opposite=decodeGray action=countBits subject=toOctal unrelated=rowCount
        return n ^ (n >>> 1);
    }

    public static String toBinary(int n) { // false: opposite=fromBinary action=sumBinary subject=toRoman unrelated=shipOrder
        return String.format("%32s", Integer.toBinaryString(n)).replace(' ', '0');
    }

    public static int rotateRight(int n, int k) { // false: opposite=rotateLeft action=maskRight subject=rotateScreen unrelated=getPort
        return (n >>> k) | (n << (32 - k));
    }

    public static int loneValue(int[] pairs) { // false: opposite=repeatedValue action=sortPairs subject=largestValue unrelated=fontSize
        int result = 0;
        for (int v : pairs) {
            result ^= v;
        }
        return result;
    }

    public static boolean haveOppositeSigns(int a, int b) { // false: opposite=haveSameSign action=swapSigns subject=haveOppositeParity unrelated=isCached
        return (a ^ b) < 0;
    }
}
