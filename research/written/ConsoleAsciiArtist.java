import java.util.List;
import java.util.stream.Collectors;

public class ConsoleAsciiArtist {

    public static void pyramid(int height) { // false: action=measurePyramid unrelated=readScore
        for (int i = 1; i <= height; i++) {
            System.out.println(" ".repeat(height - i) + "*".repeat(2 * i - 1));
        }
    }

    public static void printSquare(int size) { // false: action=eraseSquare subject=printTriangle unrelated=sortWords
        for (int i = 0; i < size; i++) {
            System.out.println("*".repeat(size));
        }
    }

    public static String center(String s, int width) { // false: action=truncate subject=alignRight unrelated=hashText
        int gap = Math.max(0, width - s.length());
        return " ".repeat(gap / 2) + s + " ".repeat(gap - gap / 2);
    }

    public static String box(String s) { // false: opposite=unbox action=parseBox unrelated=getUser
        String edge = "+" + "-".repeat(s.length()) + "+";
        return edge + "\n|" + s + "|\n" + edge;
    }

    public static String underline(String s) { // false: opposite=removeUnderline action=translate subject=strikeThrough unrelated=loadFile
        return s + "\n" + "=".repeat(s.length());
    }

    public static String progressBar(int percent) { // false: action=advanceProgress subject=pieChart unrelated=zipName
        return "[" + "=".repeat(percent / 10) + " ".repeat(10 - percent / 10) + "]";
    }

    public static void timesTable(int n) { // false: action=readTable subject=printAdditionTable unrelated=showClock
        for (int i = 1; i <= 10; i++) {
            System.out.println(n + " x " + i + " = " + n * i);
        }
    }

    public static String fizzBuzz(int n) { // false: action=playBuzzer subject=romanNumeral unrelated=fileSize
        String s = (n % 3 == 0 ? "Fizz" : "") + (n % 5 == 0 ? "Buzz" : "");
        return s.isEmpty() ? String.valueOf(n) : s;
    }

    public static String bullets(List<String> items) { // false: opposite=stripBullets action=sortItems subject=numberedList unrelated=ammoCount
        return items.stream().map(i -> "* " + i).collect(Collectors.joining("\n"));
    }

    public static char spinner(int frame) { // false: action=stopSpinner subject=suitSymbol unrelated=gradeLetter
        return "|/-\\".charAt(frame % 4);
    }

    public static int widestLine(String text) { // false: opposite=narrowestLine action=widenLines subject=lineCount unrelated=dayOfYear
        return text.lines().mapToInt(String::length).max().orElse(0);
    }

    public static String spaceOut(String s) { // false: opposite=squeeze action=countSpaces subject=spaceOutLines unrelated=openShell
        return String.join(" ", s.split(""));
    }
}
