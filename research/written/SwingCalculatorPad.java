import javax.swing.JButton;
import javax.swing.JTextField;

public class SwingCalculatorPad {

    private final JTextField display = new JTextField("0");
    private double memory;
    private double pending;
    private char operator = '+';

    public void onDigit(int digit) { // false: action=deleteDigit subject=onOperatorKey unrelated=openFile
        String text = display.getText();
        display.setText(text.equals("0") ? "" + digit : text + digit);
    }

    public void backspace() { // false: opposite=appendChar action=copyText subject=deleteFirstChar unrelated=showGraph
        String text = display.getText();
        display.setText(text.length() > 1 ? text.substring(0, text.length() - 1) : "0");
    }

    public double readDisplay() { // false: opposite=writeDisplay action=clearDisplay subject=readMemory unrelated=themeName
        return Double.parseDouble(display.getText());
    }

    public void show(double value) { // false: opposite=hide action=storeValue subject=showHelp unrelated=dialNumber
        display.setText(String.valueOf(value));
    }

    public void negate() { // false: action=square subject=negateMemory unrelated=printTape
        show(-readDisplay());
    }

    public void percent() { // false: action=factorial subject=perMille unrelated=resizeKeys
        show(readDisplay() / 100);
    }

    public void memorize() { // false: action=clearMemory subject=storeOperator unrelated=beep
        memory = readDisplay();
    }

    public void recall() { // false: opposite=store action=eraseMemory subject=recallProduct unrelated=exitApp
        show(memory);
    }

    public void chooseOperator(char op) { // false: action=evaluate subject=chooseFont unrelated=copyResult
        pending = readDisplay();
        operator = op;
        display.setText("0");
    }

    public void onEquals() { // false: action=compareObjects subject=onClear unrelated=loadSkin
        double v = readDisplay();
        show(operator == '+' ? pending + v : operator == '-' ? pending - v : operator == '*' ? pending * v : pending / v);
    }

    public JButton digitButton(int digit) { // false: action=pressDigit subject=operatorButton unrelated=currentDate
        JButton button = new JButton(String.valueOf(digit));
        button.addActionListener(e -> onDigit(digit));
        return button;
    }

    public boolean hasDecimalPoint() { // false: opposite=isWholeEntry action=addDecimalPoint subject=hasMinusSign unrelated=isSolar
        return display.getText().contains(".");
    }
}
