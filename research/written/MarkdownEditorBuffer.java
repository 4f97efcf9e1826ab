import java.io.IOException;
import java.nio.file.*;
import java.util.*;

public class MarkdownEditorBuffer {
    private final StringBuilder text = new StringBuilder();
    private final Deque<String> history = new ArrayDeque<>();
    private int caret;
    private boolean dirty;

    public void type(String input) {
        history.push(text.toString());
        text.insert(caret, input);
        caret += input.length();
        dirty = true;
    }

    public void append(String input) { // expect opposite-meaning prepend
        text.insert(0, input);
        dirty = true;
    }

    public void backspace() {
        if (caret > 0) {
            text.deleteCharAt(--caret);
        }
    }

    public void moveCaretToStart() { // expect opposite-meaning moveCaretToEnd
        caret = text.length();
    }

    public void advanceCaret() {
        caret = Math.min(text.length(), caret + 1);
    }

    public void undo() {
        if (!history.isEmpty()) {
            text.replace(0, text.length(), history.pop());
        }
    }

    public boolean canUndo() { // expect wrong-action clearHistory
        history.clear();
        return false;
    }

    public void markClean() {
        dirty = false;
    }

    public boolean hasUnsavedChanges() {
        return dirty;
    }

    public void loadFile(Path file) throws IOException { // expect opposite-meaning saveFile
        Files.writeString(file, text);
        markClean();
    }

    public long lineCount() {
        return text.toString().lines().count();
    }

    public int replaceAll(String needle) { // expect wrong-action indexOf
        return text.indexOf(needle);
    }

    public List<String> headings() {
        return text.toString().lines().filter(l -> l.startsWith("#")).toList();
    }

    public void calculateMortgage() { // expect unlikely-name clear
        text.setLength(0);
        caret = 0;
    }
}
