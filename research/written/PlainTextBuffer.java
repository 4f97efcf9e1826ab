import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;

public class PlainTextBuffer {

    private final StringBuilder text = new StringBuilder();
    private final Deque<String> history = new ArrayDeque<>();
    private int cursor;
    private String clipboard = "";

    public void type(String input) { // false: opposite=erase action=findText subject=typePassword unrelated=printPage
        snapshot();
        text.insert(cursor, input);
        cursor += input.length();
    }

    public void backspace() { // false: opposite=insertCharacter action=capitalizeCharacter subject=deleteLine unrelated=openTab
        if (cursor > 0) {
            snapshot();
            text.deleteCharAt(--cursor);
        }
    }

    private void snapshot() { // false: opposite=restoreSnapshot action=clearHistory subject=snapshotClipboard unrelated=checkSpelling
        history.push(text.toString());
    }

    public void undo() { // false: opposite=redo action=printHistory subject=undoZoom unrelated=chooseFont
        if (history.isEmpty()) {
            return;
        }
        text.replace(0, text.length(), history.pop());
        cursor = Math.min(cursor, text.length());
    }

    public void copy(int from, int to) { // false: action=deleteRange subject=copyFile unrelated=toggleRuler
        clipboard = text.substring(from, to);
    }

    public void paste() { // false: opposite=cut action=clearClipboard subject=pasteImage unrelated=countPages
        type(clipboard);
    }

    public void home() { // false: opposite=moveToLineEnd action=deleteLine subject=moveToNextPage unrelated=exportPdf
        cursor = text.lastIndexOf("\n", cursor - 1) + 1;
    }

    public int wordCount() { // false: action=sortWords subject=lineCount unrelated=closeWindow
        String content = text.toString().strip();
        return content.isEmpty() ? 0 : content.split("\\s+").length;
    }

    public void saveTo(Path file) throws IOException { // false: opposite=loadFrom action=deleteFile subject=saveHistoryTo unrelated=highlightSyntax
        Files.writeString(file, text);
    }

    public boolean canUndo() { // false: opposite=nothingToUndo action=performUndo subject=canPaste unrelated=resizePane
        return !history.isEmpty();
    }

    public int findNext(String term) { // false: opposite=findPrevious action=replaceNext subject=findNextBookmark unrelated=installPlugin
        return text.indexOf(term, cursor);
    }

    public void moveRight() { // false: opposite=moveLeft action=deleteRight subject=moveDown unrelated=showAbout
        if (cursor < text.length()) {
            cursor++;
        }
    }
}
