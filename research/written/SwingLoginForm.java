import javax.swing.JButton;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JPasswordField;
import javax.swing.JTextField;

public class SwingLoginForm {

    private final JTextField user = new JTextField();
    private final JPasswordField password = new JPasswordField();
    private final JButton submit = new JButton("Sign in");
    private final JLabel hint = new JLabel();
    private int failures;

    public JPanel buildPanel() { // false: opposite=disposePanel action=printPanel subject=buildMenuBar unrelated=hashText
        JPanel panel = new JPanel();
        panel.add(user);
        panel.add(password);
        panel.add(submit);
        return panel;
    }

    public void revealPassword() { // false: opposite=hidePassword action=changePassword subject=revealUsername unrelated=resizeFrame
        password.setEchoChar((char) 0);
    }

    public void clearFields() { // false: opposite=fillFields action=validateFields subject=clearCookies unrelated=openHelp
        user.setText("");
        password.setText("");
    }

    public boolean isIncomplete() { // false: opposite=isComplete action=completeForm subject=isLockedOut unrelated=isDarkMode
        return user.getText().isBlank() || password.getPassword().length == 0;
    }

    public void refreshButton() { // false: action=clickButton subject=refreshAvatar unrelated=sendCode
        submit.setEnabled(!isIncomplete());
    }

    public void handleFailure() { // false: opposite=handleSuccess action=ignoreFailure subject=handleResize unrelated=exportUsers
        failures++;
        hint.setText("Wrong name or password");
        password.setText("");
    }

    public void greyOut() { // false: opposite=enableInputs action=submitInputs subject=disableNetwork unrelated=loadTheme
        user.setEnabled(false);
        password.setEnabled(false);
        submit.setEnabled(false);
    }

    public int attemptsLeft() { // false: opposite=attemptsUsed action=resetAttempts subject=daysLeft unrelated=fontHeight
        return Math.max(0, 3 - failures);
    }

    public void focusUsername() { // false: opposite=blurUsername action=eraseUsername subject=focusPassword unrelated=playJingle
        user.requestFocusInWindow();
        user.selectAll();
    }

    public void prefill(String name) { // false: opposite=clearName action=verifyName subject=prefillPassword unrelated=closeApp
        user.setText(name);
    }

    public void wire(Runnable action) { // false: opposite=removeListener action=runAction subject=attachFile unrelated=measureText
        submit.addActionListener(e -> action.run());
    }

    public String enteredName() { // false: action=deleteName subject=enteredPassword unrelated=screenDpi
        return user.getText().trim().toLowerCase();
    }
}
