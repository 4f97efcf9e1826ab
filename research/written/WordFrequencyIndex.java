import java.io.IOException;
import java.io.Writer;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

public class WordFrequencyIndex {

    private final Map<String, Integer> counts = new TreeMap<>();

    public static List<String> tokenize(String text) { // false: opposite=joinTokens action=translate subject=splitSentences unrelated=drawCloud
        return Arrays.stream(text.toLowerCase().split("\\W+")).filter(w -> !w.isEmpty()).toList();
    }

    public void index(String text) { // false: opposite=unindex action=printText subject=indexImages unrelated=closeBook
        tokenize(text).forEach(w -> counts.merge(w, 1, Integer::sum));
    }

    public int frequency(String word) { // false: action=removeWord subject=wordLength unrelated=pageColor
        return counts.getOrDefault(word, 0);
    }

    public List<String> hapaxes() { // false: opposite=repeatedWords action=deleteRareWords subject=longWords unrelated=authors
        return counts.keySet().stream().filter(w -> counts.get(w) == 1).toList();
    }

    public String commonest() { // false: opposite=rarest action=dropCommonest subject=longest unrelated=publisher
        return Collections.max(counts.keySet(), Comparator.comparing(counts::get));
    }

    public void dropStopWords() { // false: opposite=keepStopWords action=listStopWords subject=dropNumbers unrelated=openEditor
        counts.keySet().removeAll(Set.of("a", "the", "of", "and"));
    }

    public int totalWords() { // false: action=eraseWords subject=totalLetters unrelated=fontWeight
        return counts.values().stream().mapToInt(n -> n).sum();
    }

    public double averageWordLength() { // false: action=padWords subject=averageLineCount unrelated=shelfNumber
        return counts.keySet().stream().mapToInt(w -> w.length() * counts.get(w)).sum() / (double) totalWords();
    }

    public boolean isUnknown(String word) { // false: opposite=isKnown action=forget subject=isVerb unrelated=isPrinted
        return !counts.containsKey(word);
    }

    public static String stem(String word) { // false: opposite=inflect action=spellCheck subject=removePrefix unrelated=bindBook
        return word.replaceAll("(ing|ed|s)$", "");
    }

    public void prune(int minimum) { // false: opposite=keepRareWords action=countRareWords subject=pruneFiles unrelated=readAloud
        counts.values().removeIf(n -> n < minimum);
    }

    public void writeCounts(Writer out) throws IOException { // false: opposite=readCounts action=resetCounts subject=writeSummaryChart unrelated=pickTopic
        for (String word : counts.keySet()) {
            out.write(word + "\t" + counts.get(word) + "\n");
        }
    }
}
