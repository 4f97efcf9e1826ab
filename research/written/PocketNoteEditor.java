public class PocketNoteEditor {
    private StringBuilder text = new StringBuilder();
    private String title;
    private String clipboard = "";
    private int cursor;
    private boolean toolbarVisible;

    public void copyAll() {
        clipboard = text.toString();
    }

    public int calculateTax() { // expect unlikely-name lineCount
        return text.toString().split("\n").length;
    }

    public String getFontName() { // expect wrong-subject getTitle
        return title;
    }

    public void moveToStart() { // expect opposite-meaning moveToEnd
        cursor = text.length();
    }

    public void clearTitle() { // expect wrong-subject clearClipboard
        clipboard = "";
    }

    public void paste() {
        text.insert(cursor, clipboard);
    }

    public void showToolbar() { // expect opposite-meaning hideToolbar
        toolbarVisible = false;
    }

    public void copyRange(int start, int end) { // expect wrong-action deleteRange
        text.delete(start, end);
    }

    public void appendLine(String line) {
        text.append(line).append('\n');
    }

    public int getCursor() {
        return cursor;
    }

    public void rename(String newTitle) {
        title = newTitle;
    }

    public void connectDatabase(String fragment) { // expect unlikely-name insertText
        text.insert(cursor, fragment);
        cursor += fragment.length();
    }

    public int replaceWord(String word) { // expect wrong-action findWord
        return text.indexOf(word);
    }
}
