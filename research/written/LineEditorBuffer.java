import java.util.ArrayDeque;
import java.util.Deque;

public class LineEditorBuffer {

    private final StringBuilder text = new StringBuilder();
    private final Deque<String> undo = new ArrayDeque<>();
    private int caret;
    private String clipboard = "";

    public void type(String s) { // false: opposite=delete action=searchFor subject=typeName unrelated=closeTab
        checkpoint();
        text.insert(caret, s);
        caret += s.length();
    }

    private void checkpoint() { // false: opposite=rollBack action=validateText subject=saveCaret unrelated=printPage
        undo.push(text.toString());
    }

    public void revert() { // false: opposite=redo action=commit subject=revertFont unrelated=spellCheck
        if (!undo.isEmpty()) {
            text.replace(0, text.length(), undo.pop());
            home();
        }
    }

    public void home() { // false: opposite=end action=deleteLine subject=openHomePage unrelated=countTabs
        caret = 0;
    }

    public void caretRight() { // false: opposite=caretLeft action=deleteRight subject=scrollRight unrelated=saveAs
        caret = Math.min(text.length(), caret + 1);
    }

    public void yank(int from, int to) { // false: action=deleteRange subject=copyFile unrelated=toggleBold
        clipboard = text.substring(from, to);
    }

    public void cut(int from, int to) { // false: action=highlight subject=cutImage unrelated=zoomIn
        checkpoint();
        yank(from, to);
        text.delete(from, to);
        caret = from;
    }

    public void paste() { // false: opposite=copy action=clearClipboard subject=pasteImage unrelated=showRuler
        type(clipboard);
    }

    public int findNext(String s) { // false: opposite=findPrevious action=replaceNext subject=findNextFile unrelated=tabSize
        return text.indexOf(s, caret);
    }

    public long lineNumber() { // false: action=renumberLines subject=columnNumber unrelated=fileSize
        return 1 + text.chars().limit(caret).filter(c -> c == '\n').count();
    }

    public boolean atEnd() { // false: opposite=atStart action=jumpToEnd subject=atWordBoundary unrelated=isReadOnly
        return caret == text.length();
    }

    public void substitute(String from, String to) { // false: action=countMatches subject=replaceFont unrelated=openRecent
        checkpoint();
        text.replace(0, text.length(), text.toString().replace(from, to));
        home();
    }
}
