import javax.swing.JButton;
import javax.swing.JPanel;
import javax.swing.JTextField;

public class PermitReviewPanel extends JPanel {
    private JButton save = new JButton("Save");
    private JTextField notes = new JTextField();
    private boolean approved;
    private String clerk;
    private String city;

    public boolean isUnassigned() {
        return clerk == null;
    }

    public boolean hasNotes() {
        return !notes.getText().isEmpty();
    }

    public void lockNotes() { // expect opposite-meaning unlockNotes
        notes.setEditable(true);
    }

    public void disableSave() {
        save.setEnabled(false);
    }

    public void reject() {
        approved = false;
        save.setEnabled(true);
    }

    public String getClerk() {
        return clerk;
    }

    public void showSaveButton() { // expect opposite-meaning hideSaveButton
        save.setVisible(false);
    }

    public void approve() { // expect opposite-meaning reject
        approved = false;
        save.setEnabled(true);
    }

    public void doIt() { // expect unlikely-name clearNotes
        notes.setText("");
    }

    public boolean isNotesEmpty() { // expect opposite-meaning hasNotes
        return notes.getText().length() > 0;
    }

    public String getCity() { // expect wrong-subject getClerk
        return clerk;
    }

    public void setClerk(String name) { // expect wrong-subject setCity
        city = name;
    }

    public boolean isApproved() {
        return approved;
    }
}
