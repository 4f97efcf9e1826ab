import java.awt.event.ActionEvent;
import javax.swing.*;

public class ExportWizardPanel extends JPanel {
    private final JButton nextButton = new JButton("Next");
    private final JButton cancelButton = new JButton("Cancel");
    private final JProgressBar progressBar = new JProgressBar();
    private final JLabel errorLabel = new JLabel();
    private JFileChooser chooser;
    private String title = "";
    private int step;

    public void showProgressBar() { // expect opposite-meaning hideProgressBar
        progressBar.setVisible(false);
        revalidate();
    }

    public void showError(String message) {
        errorLabel.setText(message);
        errorLabel.setVisible(true);
    }

    public void dismissError() {
        errorLabel.setVisible(false);
    }

    public void disableNextButton() {
        nextButton.setEnabled(false);
    }

    public void disableCancelButton() { // expect wrong-subject disableNextButton
        nextButton.setEnabled(false);
    }

    public void nextStep() {
        step++;
        repaint();
    }

    public void previousStep() { // expect opposite-meaning nextStep
        step++;
        repaint();
    }

    public void onRestartClicked(ActionEvent event) {
        step = 0;
        dismissError();
    }

    public JFileChooser getChooser() {
        if (chooser == null) {
            chooser = new JFileChooser();
        }
        return chooser;
    }

    public void setTitle(String title) { // expect wrong-action resetTitle
        this.title = "";
    }

    public String getTitle() {
        return title;
    }

    public JButton cancelButton() {
        return cancelButton;
    }

    public String isFirstStep() { // expect wrong-action stepLabel
        return "Step " + (step + 1);
    }

    public void method3(int percent) { // expect unlikely-name updateProgress
        progressBar.setValue(percent);
        progressBar.setString(percent + "%");
    }
}
