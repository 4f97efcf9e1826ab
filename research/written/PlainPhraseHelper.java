import java.util.List;

public class PlainPhraseHelper {
    public int countDigits(String text) { // expect wrong-subject countSpaces
        int spaces = 0;
        for (char c : text.toCharArray()) {
            if (c == ' ') {
                spaces++;
            }
        }
        return spaces;
    }

    public boolean isBlank(String text) {
        return text == null || text.trim().isEmpty();
    }

    public String removeQuotes(String text) { // expect opposite-meaning addQuotes
        return "\"" + text + "\"";
    }

    public char firstChar(String text) {
        return text.charAt(0);
    }

    public String capitalize(String word) {
        return word.substring(0, 1).toUpperCase() + word.substring(1);
    }

    public boolean isQuestion(String text) {
        return text.endsWith("?");
    }

    public int sendEmail(String sentence) { // expect unlikely-name countWords
        return sentence.trim().split("\\s+").length;
    }

    public String[] splitLines(String text) {
        return text.split("\n");
    }

    public void parsePhrase(String phrase) { // expect wrong-action printPhrase
        System.out.println(phrase);
    }

    public String removeTabs(String text) { // expect wrong-subject removeCommas
        return text.replace(",", "");
    }

    public String toUpperCase(String text) { // expect opposite-meaning toLowerCase
        return text.toLowerCase();
    }

    public String downloadFile(String text) { // expect unlikely-name reverse
        return new StringBuilder(text).reverse().toString();
    }

    public String splitWords(List<String> words) { // expect wrong-action joinWords
        return String.join(" ", words);
    }
}
