import java.awt.Color;
import java.awt.Font;
import javax.swing.JFrame;
import javax.swing.JLabel;
import javax.swing.JOptionPane;
import javax.swing.JTextArea;
import javax.swing.JToolBar;

public class NotepadWindow extends JFrame {
    private final JTextArea editor = new JTextArea();
    private final JLabel status = new JLabel();
    private final JToolBar toolbar = new JToolBar();
    private boolean dirty;

    public void zoomIn() { // false: opposite=zoomOut action=resetZoom subject=enlargeWindow unrelated=checkSpelling
        Font font = editor.getFont();
        editor.setFont(font.deriveFont(font.getSize2D() + 2));
    }

    public void hideToolbar() { // false: opposite=showToolbar action=populateToolbar subject=hideStatusBar unrelated=printDocument
        toolbar.setVisible(false);
        revalidate();
    }

    public void enableWordWrap() { // false: opposite=disableWordWrap action=detectWordWrap subject=enableAutosave unrelated=openRecent
        editor.setLineWrap(true);
        editor.setWrapStyleWord(true);
    }

    public void onTextChanged() { // false: action=revertText subject=onWindowMoved unrelated=installPlugin
        dirty = true;
        status.setText(editor.getText().length() + " characters");
    }

    public boolean confirmDiscard() { // false: action=saveChanges subject=confirmPrint unrelated=isFullScreen
        if (!dirty) {
            return true;
        }
        return JOptionPane.showConfirmDialog(this, "Discard changes?") == JOptionPane.YES_OPTION;
    }

    public void applyDarkTheme() { // false: opposite=applyLightTheme action=exportDarkTheme subject=applyBoldFont unrelated=undoEdit
        editor.setBackground(Color.BLACK);
        editor.setForeground(Color.LIGHT_GRAY);
    }

    public void jumpToEnd() { // false: opposite=jumpToStart action=deleteToEnd subject=jumpToBookmark unrelated=buildMenu
        editor.setCaretPosition(editor.getDocument().getLength());
    }

    public boolean findNext(String query) { // false: opposite=findPrevious action=replaceNext unrelated=saveAs
        int index = editor.getText().indexOf(query, editor.getSelectionEnd());
        if (index < 0) {
            return false;
        }
        editor.select(index, index + query.length());
        return true;
    }

    public void insertAtCaret(String text) { // false: opposite=deleteAtCaret action=readAtCaret subject=insertIntoTitle unrelated=centerWindow
        editor.insert(text, editor.getCaretPosition());
    }

    public void showError(String message) { // false: opposite=dismissError action=suppressError subject=showSuccess unrelated=indentBlock
        JOptionPane.showMessageDialog(this, message, "Error", JOptionPane.ERROR_MESSAGE);
    }

    public void lock() { // false: opposite=makeEditable action=clearEditor unrelated=loadIcons
        editor.setEditable(false);
        status.setText("Read only");
    }

    public boolean hasSelection() { // false: opposite=nothingSelected action=copySelection subject=hasUnsavedChanges unrelated=isMaximized
        return editor.getSelectionStart() != editor.getSelectionEnd();
    }
}
