import java.util.HashMap;
import java.util.List;
import java.util.Map;

public class VocabularyFlashDeck {

    private final Map<String, String> cards = new HashMap<>();
    private final Map<String, Integer> boxes = new HashMap<>();
    private int streak;

    public void learn(String word, String meaning) { // false: opposite=forget action=pronounce subject=learnRoute unrelated=buyPremium
        cards.put(word, meaning);
        boxes.put(word, 1);
    }

    public String flip(String word) { // false: action=deleteCard subject=flipCoin unrelated=setReminder
        return cards.get(word);
    }

    public boolean answer(String word, String guess) { // false: opposite=askQuestion action=skipCard subject=answerPhone unrelated=exportAudio
        boolean right = guess.equalsIgnoreCase(cards.get(word));
        if (right) {
            promote(word);
            streak++;
        } else {
            demote(word);
            streak = 0;
        }
        return right;
    }

    private void promote(String word) { // false: opposite=relegate action=spell subject=promoteSale unrelated=changeFont
        boxes.computeIfPresent(word, (key, box) -> Math.min(5, box + 1));
    }

    private void demote(String word) { // false: opposite=advance action=translate subject=demoteModerator unrelated=playSound
        boxes.replace(word, 1);
    }

    public List<String> mastered() { // false: opposite=unlearned action=resetMastered subject=misspelled unrelated=inviteFriend
        return boxes.keySet().stream().filter(word -> boxes.get(word) == 5).toList();
    }

    public int intervalDays(String word) { // false: action=postponeReview subject=intervalSeconds unrelated=drawBadge
        return 1 << (boxes.get(word) - 1);
    }

    public void bury(String word) { // false: opposite=unbury action=recite subject=buryCable unrelated=syncAccount
        cards.remove(word);
        boxes.remove(word);
    }

    public Map<String, String> reversed() { // false: action=clearCards subject=reversedPayments unrelated=rateApp
        Map<String, String> result = new HashMap<>();
        cards.forEach((word, meaning) -> result.put(meaning, word));
        return result;
    }

    public String hint(String word) { // false: action=gradeAnswer subject=passwordRules unrelated=logOut
        String meaning = cards.get(word);
        return meaning.charAt(0) + "_".repeat(meaning.length() - 1);
    }

    public void startOver() { // false: action=saveProgress subject=startRecording unrelated=shareDeck
        boxes.replaceAll((word, box) -> 1);
        streak = 0;
    }

    public boolean isNew(String word) { // false: opposite=isKnown action=addNew subject=isVerb unrelated=muteAudio
        return !cards.containsKey(word);
    }
}
