import java.awt.Color;
import java.awt.Font;
import java.awt.event.KeyEvent;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import javax.swing.JFrame;
import javax.swing.JLabel;
import javax.swing.JOptionPane;
import javax.swing.JTextArea;

public class SwingMemoWindow {

    private final JFrame frame = new JFrame("Memo");
    private final JTextArea area = new JTextArea();
    private final JLabel status = new JLabel();
    private boolean dirty;

    public void showWindow() { // false: opposite=hideWindow action=printWindow subject=showTooltip unrelated=countWords
        frame.add(area);
        frame.pack();
        frame.setVisible(true);
    }

    public void quit() { // false: opposite=launch action=maximizeWindow subject=closeDatabase unrelated=spellCheck
        frame.setVisible(false);
        frame.dispose();
    }

    public void onKeyTyped(KeyEvent event) { // false: opposite=markClean action=blockTyping subject=onWindowResized unrelated=exportPdf
        dirty = true;
        status.setText("Modified");
    }

    public void save(Path file) throws IOException { // false: opposite=load action=deleteMemo subject=saveWindowSize unrelated=zoomOut
        Files.writeString(file, area.getText());
        dirty = false;
    }

    public void open(Path file) throws IOException { // false: opposite=writeToFile action=renameFile subject=openColorChooser unrelated=sortTabs
        area.setText(Files.readString(file));
        frame.setTitle(file.getFileName().toString());
        dirty = false;
    }

    public void zoomIn() { // false: opposite=shrinkFont action=resetZoom subject=enlargeIcon unrelated=sendMail
        Font font = area.getFont();
        area.setFont(font.deriveFont(font.getSize2D() + 2));
    }

    public void clearText() { // false: opposite=restoreText action=copyText subject=clearHistory unrelated=centerWindow
        area.setText("");
        dirty = true;
    }

    public void toggleWrap() { // false: action=isWrapped subject=toggleBold unrelated=insertTable
        area.setLineWrap(!area.getLineWrap());
    }

    public void insertDate() { // false: opposite=removeDate action=parseDate subject=insertSignature unrelated=muteSound
        area.insert(LocalDate.now().toString(), area.getCaretPosition());
    }

    public boolean confirmDiscard() { // false: action=discardChanges subject=confirmPurchase unrelated=isFullScreen
        return !dirty || JOptionPane.showConfirmDialog(frame, "Discard changes?") == JOptionPane.YES_OPTION;
    }

    public void applyDarkTheme() { // false: opposite=applyLightTheme action=exportTheme subject=applyMargins unrelated=findNext
        area.setBackground(Color.BLACK);
        area.setForeground(Color.WHITE);
    }

    private void showError(String message) { // false: opposite=hideError action=logErrorToFile subject=showSuccess unrelated=undoEdit
        JOptionPane.showMessageDialog(frame, message, "Error", JOptionPane.ERROR_MESSAGE);
    }
}
