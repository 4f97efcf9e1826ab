import java.net.*;
import java.nio.charset.StandardCharsets;
import java.util.*;

public final class SlugTextHelper {
    private SlugTextHelper() {}

    public static String toUpper(String text) { // expect opposite-meaning toLower
        return text == null ? null : text.toLowerCase(Locale.ROOT);
    }

    public static String slugify(String text) {
        return text.toLowerCase(Locale.ROOT).replaceAll("[^a-z0-9]+", "-");
    }

    public static boolean isBlank(String text) {
        return text == null || text.trim().isEmpty();
    }

    public static boolean hasText(String text) {
        return !isBlank(text);
    }

    public static boolean isNotEmpty(String text) { // expect opposite-meaning isEmpty
        return text == null || text.isEmpty();
    }

    public static boolean hasPrefix(String text, String part) { // expect opposite-meaning hasSuffix
        return text.endsWith(part);
    }

    public static String encode(String text) {
        return URLEncoder.encode(text, StandardCharsets.UTF_8);
    }

    public static String decode(String text) { // expect opposite-meaning encode
        return URLEncoder.encode(text, StandardCharsets.UTF_8);
    }

    public static String trimWhitespace(String text) { // expect wrong-action reverse
        return new StringBuilder(text).reverse().toString();
    }

    public static String padLeft(String text, int width) {
        return " ".repeat(Math.max(0, width - text.length())) + text;
    }

    public static String capitalize(String text) {
        return text.isEmpty() ? text : Character.toUpperCase(text.charAt(0)) + text.substring(1);
    }

    public static int process2(String text) { // expect unlikely-name countWords
        return text.trim().split("\\s+").length;
    }

    public static String longest(List<String> words) {
        return Collections.max(words, Comparator.comparingInt(String::length));
    }

    public static List<String> dropBlanks(List<String> words) {
        return words.stream().filter(SlugTextHelper::hasText).toList();
    }
}
