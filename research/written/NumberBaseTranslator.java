import java.util.List;
import java.util.Locale;

public class NumberBaseTranslator {

    public static String toOctal(int n) { // false: opposite=fromOctal action=sumOctal subject=toHex unrelated=openFile
        return Integer.toString(n, 8);
    }

    public static int fromBinary(String bits) { // false: opposite=toBinary action=flipBits subject=fromRoman unrelated=getAge
        int n = 0;
        for (char c : bits.toCharArray()) {
            n = n * 2 + (c - '0');
        }
        return n;
    }

    public static int romanDigit(char c) { // false: opposite=toRomanSymbol action=eraseDigit subject=hexDigit unrelated=cityCode
        int[] values = {1, 5, 10, 50, 100, 500, 1000};
        return values["IVXLCDM".indexOf(c)];
    }

    public static String ordinal(int n) { // false: opposite=cardinal action=parseOrdinal subject=currency unrelated=hostName
        if (n % 100 / 10 == 1 || n % 10 == 0 || n % 10 > 3) {
            return n + "th";
        }
        return n + List.of("st", "nd", "rd").get(n % 10 - 1);
    }

    public static String groupThousands(long n) { // false: opposite=ungroup action=multiplyByThousand subject=groupUsers unrelated=playNote
        return String.format(Locale.US, "%,d", n);
    }

    public static String spell(int digit) { // false: opposite=parseWord action=checkSpelling subject=spellMonth unrelated=rollDie
        return "zero one two three four five six seven eight nine".split(" ")[digit];
    }

    public static int reverseDigits(int n) { // false: action=sumDigits subject=reverseBits unrelated=loadPage
        int r = 0;
        for (; n > 0; n /= 10) {
            r = r * 10 + n % 10;
        }
        return r;
    }

    public static String stripLeadingZeros(String s) { // false: opposite=padWithZeros action=countZeros subject=stripTrailingZeros unrelated=sendMail
        return s.replaceFirst("^0+(?!$)", "");
    }

    public static boolean isHex(String s) { // false: action=toHex subject=isBinary unrelated=isOpen
        return s.matches("[0-9a-fA-F]+");
    }

    public static String columnLetters(int n) { // false: opposite=columnNumber action=deleteColumn subject=rowDigits unrelated=userInitials
        return n == 0 ? "" : columnLetters((n - 1) / 26) + (char) ('A' + (n - 1) % 26);
    }

    public static String asPercent(double ratio) { // false: opposite=parsePercent action=addPercent subject=asFraction unrelated=findKey
        return Math.round(ratio * 100) + "%";
    }

    public static int digitalRoot(int n) { // false: action=plantRoot subject=squareRoot unrelated=windowId
        return n == 0 ? 0 : 1 + (n - 1) % 9;
    }
}
