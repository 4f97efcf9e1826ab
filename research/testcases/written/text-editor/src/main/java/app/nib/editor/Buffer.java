package app.nib.editor;

import java.util.ArrayDeque;
import java.util.Deque;

public class Buffer {
    private final Deque<String> past = new ArrayDeque<>();
    private final Deque<String> future = new ArrayDeque<>();
    private String text;
    private String saved;
    private boolean readOnly;

    public Buffer(String text) {
        this.text = text;
        this.saved = text;
    }

    public void append(String more) {
        edit(text + more);
    }

    public void prepend(String more) {
        edit(more + text);
    }

    public boolean undo() {
        return shift(past, future);
    }

    public boolean redo() {
        return shift(future, past);
    }

    public void save() {
        saved = text;
    }

    public boolean isDirty() {
        return !text.equals(saved);
    }

    public void setReadOnly(boolean readOnly) {
        this.readOnly = readOnly;
    }

    public String text() {
        return text;
    }

    private void edit(String next) {
        if (readOnly) {
            throw new UnsupportedOperationException("read-only");
        }
        past.push(text);
        future.clear();
        text = next;
    }

    private boolean shift(Deque<String> from, Deque<String> to) {
        if (from.isEmpty()) {
            return false;
        }
        to.push(text);
        text = from.pop();
        return true;
    }
}
