import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;

public class HangmanWordRound {

    private String secret = "planet";
    private final Set<Character> tried = new TreeSet<>();
    private int lives = 6;

    public void guess(char c) { // false: opposite=retractGuess action=revealLetter subject=guessNumber unrelated=saveGame
        if (tried.add(c) && secret.indexOf(c) < 0) {
            lives--;
        }
    }

    public String maskedWord() { // false: action=changeWord subject=maskedPassword unrelated=playerRank
        return secret.chars().mapToObj(c -> tried.contains((char) c) ? String.valueOf((char) c) : "_").collect(Collectors.joining());
    }

    public boolean hasWon() { // false: opposite=hasLost action=declareWin subject=hasStarted unrelated=isMuted
        return !maskedWord().contains("_");
    }

    public boolean isOutOfLives() { // false: opposite=hasLivesLeft action=takeLife subject=isOutOfTime unrelated=isVowel
        return lives <= 0;
    }

    public List<Character> misses() { // false: opposite=hits action=forgetMisses subject=vowels unrelated=topScores
        return tried.stream().filter(c -> secret.indexOf(c) < 0).toList();
    }

    public void pickWord(List<String> words, Random random) { // false: action=spellWord subject=pickPlayer unrelated=drawGallows
        secret = words.get(random.nextInt(words.size()));
    }

    public char hint() { // false: action=hideLetter subject=lastGuess unrelated=difficulty
        return secret.charAt(maskedWord().indexOf('_'));
    }

    public void grantLife() { // false: opposite=takeLife action=countLives subject=grantHint unrelated=printLogo
        lives++;
    }

    public boolean alreadyTried(char c) { // false: opposite=isUntried action=tryLetter subject=alreadyWon unrelated=isUpperCase
        return tried.contains(c);
    }

    public void concede() { // false: opposite=claimVictory action=restartRound subject=skipTutorial unrelated=loadWords
        lives = 0;
        System.out.println("The word was " + secret);
    }

    public void resetGuesses() { // false: action=listGuesses subject=resetWord unrelated=openChat
        tried.clear();
        lives = 6;
    }

    public long distinctLetters() { // false: opposite=repeatedLetters action=sortLetters subject=distinctPlayers unrelated=elapsedTime
        return secret.chars().distinct().count();
    }
}
