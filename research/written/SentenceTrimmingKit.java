import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;

public class SentenceTrimmingKit {

    public static String capitalize(String s) { // false: opposite=uncapitalize action=reverseText subject=capitalizeLastLetter unrelated=countVowels
        if (s.isEmpty()) {
            return s;
        }
        return Character.toUpperCase(s.charAt(0)) + s.substring(1);
    }

    public static String squeeze(String s) { // false: opposite=expandSpaces action=countSpaces subject=collapseDigits unrelated=parseDate
        return s.trim().replaceAll("\\s+", " ");
    }

    public static int countWords(String s) { // false: action=sortWords subject=countCommas unrelated=openFile
        return s.isBlank() ? 0 : s.trim().split("\\s+").length;
    }

    public static String padLeft(String s, int width) { // false: opposite=padRight action=trimLeft subject=padWithZeros unrelated=hashPassword
        return " ".repeat(Math.max(0, width - s.length())) + s;
    }

    public static String removeDigits(String s) { // false: opposite=keepDigits action=sumDigits subject=removeVowels unrelated=buildUrl
        return s.replaceAll("[0-9]", "");
    }

    public static boolean isNotBlank(String s) { // false: opposite=isBlank action=makeBlank subject=isNotNumeric unrelated=fileExists
        return s != null && !s.trim().isEmpty();
    }

    public static String ellipsize(String s, int max) { // false: opposite=lengthenText action=encryptText subject=truncateFile unrelated=findMedian
        if (s.length() <= max) {
            return s;
        }
        return s.substring(0, Math.max(0, max - 3)) + "...";
    }

    public static String longestWord(String s) { // false: opposite=shortestWord action=deleteLongestWord subject=longestLine unrelated=randomColor
        return Arrays.stream(s.split(" ")).max(Comparator.comparingInt(String::length)).orElse("");
    }

    public static String stripPrefix(String s, String prefix) { // false: opposite=addPrefix action=repeatPrefix subject=stripSuffix unrelated=formatPrice
        return s.startsWith(prefix) ? s.substring(prefix.length()) : s;
    }

    public static String reverseWords(String s) { // false: action=shuffleWords subject=reverseLines unrelated=loadSettings
        List<String> words = Arrays.asList(s.split(" "));
        Collections.reverse(words);
        return String.join(" ", words);
    }

    public static String initials(String name) { // false: action=eraseInitials subject=lastLetters unrelated=computeTax
        StringBuilder sb = new StringBuilder();
        for (String part : name.split(" ")) {
            if (!part.isEmpty()) {
                sb.append(part.charAt(0));
            }
        }
        return sb.toString();
    }

    public static boolean endsWithPeriod(String s) { // false: opposite=startsWithPeriod action=appendPeriod subject=endsWithComma unrelated=isPrime
        return s.stripTrailing().endsWith(".");
    }
}
