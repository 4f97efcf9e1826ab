import javax.swing.JButton;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JTextField;

public class SignupWizardPanel extends JPanel {
    private JButton submit = new JButton("Submit");
    private JLabel warning = new JLabel();
    private JTextField email = new JTextField();
    private int step;

    public boolean isSubmitEnabled() { // expect opposite-meaning isSubmitDisabled
        return !submit.isEnabled();
    }

    public void unlockEmail() {
        email.setEditable(true);
    }

    public int getStep() {
        return step;
    }

    public void nextStep() { // expect opposite-meaning previousStep
        step -= 1;
        revalidate();
    }

    public boolean hasEmail() { // expect opposite-meaning isEmailEmpty
        return email.getText().isEmpty();
    }

    public void lockEmail() {
        email.setEditable(false);
    }

    public void showWarning(String text) {
        warning.setText(text);
        warning.setVisible(true);
    }

    public void handleStuff() { // expect unlikely-name focusEmail
        email.requestFocusInWindow();
    }

    public boolean isWarningHidden() {
        return !warning.isVisible();
    }

    public void hideWarning() { // expect opposite-meaning showWarning
        warning.setText("");
        warning.setVisible(true);
    }

    public void disableSubmit() { // expect opposite-meaning enableSubmit
        submit.setEnabled(true);
    }

    public String getEmail() {
        return email.getText();
    }

    public void setEmail(String text) { // expect wrong-action clearEmail
        email.setText("");
    }
}
