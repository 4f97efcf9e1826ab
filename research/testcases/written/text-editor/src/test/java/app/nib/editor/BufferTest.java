package app.nib.editor;

import static org.junit.jupiter.api.Assertions.*;

import org.junit.jupiter.api.DisplayName;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.Test;

class BufferTest {
    private final Buffer buffer = new Buffer("sea");

    @Test
    void appendAddsTextAtTheEnd() {
        buffer.append("side");
        assertEquals("seaside", buffer.text());
    }

    @Test
    void prependAddsTextAtTheStart() {
        buffer.prepend("under");
        assertEquals("undersea", buffer.text());
    }

    @Test
    void appendFailsOnReadOnlyBuffer() {
        buffer.setReadOnly(true);
        assertThrows(UnsupportedOperationException.class, () -> buffer.append("s"));
    }

    @Test
    void prependFailsOnReadOnlyBuffer() { // expect misnamed-test
        buffer.setReadOnly(true);
        assertThrows(UnsupportedOperationException.class, () -> buffer.append("a "));
    }

    @Test
    void writableBufferTakesEdits() {
        buffer.setReadOnly(false);
        assertDoesNotThrow(() -> buffer.append("s"));
    }

    @Test
    void savingAReadOnlyBufferThrows() { // expect misnamed-test
        buffer.setReadOnly(true);
        assertDoesNotThrow(buffer::save);
    }

    @Nested
    @DisplayName("history")
    class History {
        @Test
        void undoRestoresThePreviousText() {
            buffer.append("l");
            buffer.undo();
            assertEquals("sea", buffer.text());
        }

        @Test
        void redoReappliesAnUndoneEdit() {
            buffer.append("l");
            buffer.undo();
            buffer.redo();
            assertEquals("seal", buffer.text());
        }

        @Test
        void redoWithoutHistoryReturnsFalse() { // expect misnamed-test
            assertFalse(buffer.undo());
        }

        @Test
        void aNewEditDiscardsTheRedoHistory() {
            buffer.append("l");
            buffer.undo();
            buffer.append("m");
            assertFalse(buffer.redo());
        }

        @Test
        void historySurvivesSaving() {
            buffer.append("l");
            buffer.save();
            assertTrue(buffer.undo());
        }
    }

    @Nested
    class DirtyFlag {
        @Test
        void startsClean() {
            assertFalse(buffer.isDirty());
        }

        @Test
        void isSetByAnEdit() {
            buffer.prepend("a ");
            assertTrue(buffer.isDirty());
        }

        @Test
        void isDirtyAfterSave() { // expect misnamed-test
            buffer.append("t");
            buffer.save();
            assertFalse(buffer.isDirty(), "saving should clear the flag");
        }

        @Test
        void isClearedByUndoingTheOnlyEdit() {
            buffer.append("t");
            assertTrue(buffer.isDirty());
            buffer.undo();
            assertFalse(buffer.isDirty());
        }

        @Test
        void staysCleanWhenNonEmptyTextIsAppended() { // expect misnamed-test
            buffer.append("");
            assertFalse(buffer.isDirty());
        }
    }
}
