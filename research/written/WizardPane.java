import java.util.ArrayList;
import java.util.List;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ProgressBar;
import javafx.scene.layout.BorderPane;

public class WizardPane extends BorderPane {
    private final List<Node> pages = new ArrayList<>();
    private final Button back = new Button("Back");
    private final Button next = new Button("Next");
    private final Label warning = new Label();
    private final ProgressBar progress = new ProgressBar();
    private int current;

    public void addPage(Node page) { // false: opposite=removePage action=printPage subject=addButton unrelated=installDriver
        pages.add(page);
        refresh();
    }

    public void proceed() { // false: opposite=goBack action=abortWizard unrelated=chooseFolder
        if (!onLastPage()) {
            current++;
            refresh();
        }
    }

    public void previousPage() { // false: opposite=nextPage action=deletePage subject=previousTheme unrelated=acceptLicence
        if (current > 0) {
            current--;
            refresh();
        }
    }

    public boolean onLastPage() { // false: opposite=onFirstPage action=jumpToLastPage subject=onPrimaryScreen unrelated=isModal
        return current == pages.size() - 1;
    }

    private void refresh() { // false: action=dispose subject=refreshAccessToken unrelated=writeRegistry
        setCenter(pages.get(current));
        updateButtons();
        updateProgress();
    }

    private void updateButtons() { // false: action=removeButtons subject=updateTitle unrelated=copyFiles
        back.setDisable(current == 0);
        next.setText(onLastPage() ? "Finish" : "Next");
    }

    private void updateProgress() { // false: action=hideProgress subject=updateWarning unrelated=detectJava
        progress.setProgress((current + 1.0) / pages.size());
    }

    public void wire() { // false: opposite=detachHandlers action=fireButtons unrelated=loadTranslations
        back.setOnAction(event -> previousPage());
        next.setOnAction(event -> proceed());
    }

    public void warn(String message) { // false: opposite=clearWarning action=emailWarning subject=congratulate unrelated=createShortcut
        warning.setText(message);
        warning.setVisible(true);
    }

    public void hideWarning() { // false: opposite=revealWarning action=logWarning subject=hideProgressBar unrelated=restartComputer
        warning.setVisible(false);
    }

    public int pagesRemaining() { // false: opposite=pagesCompleted action=skipRemainingPages subject=secondsRemaining unrelated=fontSize
        return pages.size() - current - 1;
    }

    public void focusNextButton() { // false: opposite=blurNextButton action=disableNextButton subject=focusSearchField unrelated=checkDiskSpace
        next.requestFocus();
    }
}
