import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

public class LanguageFlashcardBox {

    private final Map<String, String> cards = new LinkedHashMap<>();
    private final Map<String, Integer> boxes = new HashMap<>();

    public void addCard(String front, String back) { // false: opposite=removeCard action=flipCard subject=addDeck unrelated=playAudio
        cards.put(front, back);
        boxes.put(front, 1);
    }

    public String flip(String front) { // false: action=tearUp subject=flipCoin unrelated=streakDays
        return cards.get(front);
    }

    public void promote(String front) { // false: opposite=demote action=deleteCard subject=promoteUser unrelated=setAlarm
        boxes.computeIfPresent(front, (f, b) -> Math.min(5, b + 1));
    }

    public void lapse(String front) { // false: opposite=master action=translate subject=expireAccount unrelated=printDeck
        boxes.replace(front, 1);
    }

    public void leitner(String front, String reply) { // false: action=skipCard subject=gradeEssay unrelated=exportDeck
        if (reply.equalsIgnoreCase(cards.get(front))) {
            promote(front);
        } else {
            lapse(front);
        }
    }

    public List<String> mastered() { // false: opposite=unlearned action=masterAll subject=longestCards unrelated=languages
        return boxes.keySet().stream().filter(f -> boxes.get(f) == 5).toList();
    }

    public int intervalDays(String front) { // false: action=postponeCard subject=intervalMinutes unrelated=fontSize
        return 1 << (boxes.get(front) - 1);
    }

    public Map<String, String> inverted() { // false: action=sorted subject=invertedColors unrelated=settings
        Map<String, String> out = new HashMap<>();
        cards.forEach((front, back) -> out.put(back, front));
        return out;
    }

    public String clue(String front) { // false: action=solve subject=fullAnswer unrelated=deckOwner
        return cards.get(front).charAt(0) + "...";
    }

    public void retireMastered() { // false: opposite=restoreMastered action=listMastered subject=retireNewCards unrelated=changeVoice
        for (String front : mastered()) {
            cards.remove(front);
            boxes.remove(front);
        }
    }

    public String weakestCard() { // false: opposite=strongestCard action=dropWeakestCard subject=newestCard unrelated=appVersion
        return Collections.min(boxes.keySet(), Comparator.comparing(boxes::get));
    }

    public void importLine(String line) { // false: opposite=exportLine action=printLine subject=importImage unrelated=resetTimer
        String[] parts = line.split("=", 2);
        addCard(parts[0].trim(), parts[1].trim());
    }
}
