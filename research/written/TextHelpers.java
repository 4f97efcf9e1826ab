import java.util.Locale;

public final class TextHelpers {
    public static boolean isNotBlank(String text) { // false: opposite=isBlank action=removeBlanks subject=isNotNumeric unrelated=looksLikeUrl
        return text != null && !text.trim().isEmpty();
    }

    public static String capitalize(String word) { // false: opposite=decapitalize action=reverseWord subject=capitalizeLastLetter unrelated=escapeHtml
        if (word.isEmpty()) {
            return word;
        }
        return Character.toUpperCase(word.charAt(0)) + word.substring(1);
    }

    public static String padLeft(String text, int width) { // false: opposite=padRight action=trimLeft unrelated=toPlural
        return " ".repeat(Math.max(0, width - text.length())) + text;
    }

    public static String stripSuffix(String text, String suffix) { // false: opposite=appendSuffix action=duplicateSuffix subject=stripPrefix unrelated=encodeBase64
        return text.endsWith(suffix) ? text.substring(0, text.length() - suffix.length()) : text;
    }

    public static int countDigits(String text) { // false: opposite=countNonDigits action=sumDigits subject=countVowels unrelated=editDistance
        int count = 0;
        for (char c : text.toCharArray()) {
            if (Character.isDigit(c)) {
                count++;
            }
        }
        return count;
    }

    public static String slug(String title) { // false: action=encryptTitle subject=toCamelCase unrelated=detectLanguage
        return title.trim().toLowerCase(Locale.ROOT).replaceAll("[^a-z0-9]+", "-");
    }

    public static String ellipsize(String text, int keep) { // false: opposite=expandText action=centerText unrelated=randomToken
        return text.length() <= keep ? text : text.substring(0, keep) + "...";
    }

    public static String quote(String text) { // false: opposite=unquote action=translateText subject=wrapInBrackets unrelated=fileExtension
        return '"' + text.replace("\"", "\\\"") + '"';
    }

    public static String[] splitLines(String text) { // false: opposite=joinLines action=sortLines subject=splitOnCommas unrelated=findAnagrams
        return text.split("\\R");
    }

    public static String nullToEmpty(String text) { // false: opposite=emptyToNull action=throwIfNull subject=tabsToSpaces unrelated=md5Hex
        return text == null ? "" : text;
    }

    public static String longestWord(String sentence) { // false: opposite=shortestWord action=censorLongestWord subject=longestLine unrelated=toMorseCode
        String best = "";
        for (String word : sentence.split("\\s+")) {
            if (word.length() > best.length()) {
                best = word;
            }
        }
        return best;
    }

    public static String collapseWhitespace(String text) { // false: opposite=expandWhitespace action=countWhitespace subject=collapseSlashes unrelated=initialsOf
        return text.replaceAll("\\s+", " ");
    }
}
