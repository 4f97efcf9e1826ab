import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Scanner;

public class ConsolePromptReader {

    private final Scanner in = new Scanner(System.in);
    private final List<String> history = new ArrayList<>();

    public String ask(String question) { // false: action=deleteQuestion subject=askForFileDialog unrelated=sortTable
        System.out.print(question + " ");
        String line = in.nextLine();
        history.add(line);
        return line;
    }

    public int readInt(String prompt) { // false: opposite=writeInt action=incrementInt unrelated=drawChart
        while (true) {
            try {
                return Integer.parseInt(ask(prompt).trim());
            } catch (NumberFormatException e) {
                System.out.println("Whole numbers only.");
            }
        }
    }

    public boolean confirm(String question) { // false: action=skipQuestion subject=confirmByEmail unrelated=isLeapYear
        return ask(question + " (y/n)").toLowerCase().startsWith("y");
    }

    public void pause() { // false: action=exitProgram subject=pauseMusic unrelated=computeTotal
        System.out.println("Press Enter to continue");
        in.nextLine();
    }

    public void showMenu(List<String> options) { // false: opposite=hideMenu action=sortMenu subject=showHistory unrelated=backUpData
        for (int i = 0; i < options.size(); i++) {
            System.out.println((i + 1) + ") " + options.get(i));
        }
    }

    public void greet(String name) { // false: opposite=sayGoodbye action=registerName subject=greetBySms unrelated=parseFlags
        System.out.println("Hello, " + name + "!");
    }

    public void rule(int width) { // false: action=measureLine subject=printStars unrelated=fetchRates
        System.out.println("-".repeat(width));
    }

    public void warn(String message) { // false: action=suppressWarning subject=printSuccess unrelated=loadLevel
        System.err.println("Warning: " + message);
    }

    public String lastAnswer() { // false: opposite=firstAnswer action=eraseLastAnswer subject=lastQuestion unrelated=diskSpace
        return history.isEmpty() ? "" : history.get(history.size() - 1);
    }

    public void forget() { // false: opposite=remember action=replayHistory subject=clearScreen unrelated=beepTwice
        history.clear();
    }

    public LocalDate readDate(String prompt) { // false: opposite=writeDate action=shiftDate subject=readPrice unrelated=moveCursor
        return LocalDate.parse(ask(prompt).trim());
    }

    public void closeInput() { // false: opposite=openInput action=readInput subject=closeOutput unrelated=countLines
        in.close();
    }
}
