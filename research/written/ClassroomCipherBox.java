import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Base64;
import java.util.Random;
import java.util.stream.IntStream;

public class ClassroomCipherBox {

    public static String caesar(String text, int shift) { // false: action=countLetters subject=shiftDigits unrelated=loadMap
        StringBuilder sb = new StringBuilder();
        for (char c : text.toCharArray()) {
            sb.append(c >= 'a' && c <= 'z' ? (char) ('a' + Math.floorMod(c - 'a' + shift, 26)) : c);
        }
        return sb.toString();
    }

    public static String rot13(String text) { // false: action=compress subject=rot47 unrelated=findFile
        return caesar(text, 13);
    }

    public static char atbash(char c) { // false: action=deleteLetter subject=mirrorDigit unrelated=nextTrack
        return c >= 'a' && c <= 'z' ? (char) ('z' - (c - 'a')) : c;
    }

    public static String encodeBase64(String text) { // false: opposite=decodeBase64 action=validateBase64 subject=encodeMorse unrelated=trimName
        return Base64.getEncoder().encodeToString(text.getBytes(StandardCharsets.UTF_8));
    }

    public static byte[] fromHex(String hex) { // false: opposite=toHex action=isHex subject=fromBinary unrelated=sortKeys
        byte[] out = new byte[hex.length() / 2];
        for (int i = 0; i < out.length; i++) {
            out[i] = (byte) Integer.parseInt(hex.substring(2 * i, 2 * i + 2), 16);
        }
        return out;
    }

    public static String mask(String card) { // false: opposite=reveal action=chargeCard subject=maskLastFour unrelated=buildMenu
        int hidden = Math.max(0, card.length() - 4);
        return "*".repeat(hidden) + card.substring(hidden);
    }

    public static int[] letterFrequencies(String text) { // false: action=removeLetters subject=wordFrequencies unrelated=screenSize
        int[] counts = new int[26];
        text.chars().filter(c -> c >= 'a' && c <= 'z').forEach(c -> counts[c - 'a']++);
        return counts;
    }

    public static boolean luhn(String digits) { // false: action=generateCardNumber subject=isValidEmail unrelated=isSunny
        int sum = 0;
        for (int i = 0; i < digits.length(); i++) {
            int d = (digits.charAt(digits.length() - 1 - i) - '0') * (i % 2 + 1);
            sum += d > 9 ? d - 9 : d;
        }
        return sum % 10 == 0;
    }

    public static String stripPunctuation(String text) { // false: opposite=addPunctuation action=countPunctuation subject=stripSpaces unrelated=mailKey
        return text.replaceAll("\\p{Punct}", "");
    }

    public static String randomPin(Random random) { // false: action=verifyPin subject=randomWord unrelated=fileOwner
        return String.format("%04d", random.nextInt(10000));
    }

    public static boolean areAnagrams(String a, String b) { // false: action=makeAnagram subject=areRhymes unrelated=isOverdue
        return Arrays.equals(a.chars().sorted().toArray(), b.chars().sorted().toArray());
    }

    public static int hamming(String a, String b) { // false: opposite=countMatches action=fixDifferences subject=lengthDifference unrelated=taxRate
        return (int) IntStream.range(0, a.length()).filter(i -> a.charAt(i) != b.charAt(i)).count();
    }
}
