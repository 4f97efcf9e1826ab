import java.util.*;
import java.util.regex.Pattern;

public class SignupFormValidator {
    private static final Pattern EMAIL = Pattern.compile("[^@ ]+@[^@ ]+");
    private static final Pattern PHONE = Pattern.compile("\\+?[0-9]{7,15}");
    private final List<String> errors = new ArrayList<>();
    private final List<String> warnings = new ArrayList<>();
    private int minLength = 8;

    public boolean isEmail(String input) {
        return EMAIL.matcher(input).matches();
    }

    public boolean isPostalCode(String input) { // expect wrong-subject isPhoneNumber
        return PHONE.matcher(input).matches();
    }

    public boolean isTooShort(String input) {
        return minLength > input.length();
    }

    public boolean containsDigit(String input) { // expect wrong-subject isAllDigits
        return input.chars().allMatch(Character::isDigit);
    }

    public boolean lacksUppercase(String input) {
        return input.chars().noneMatch(Character::isUpperCase);
    }

    public void reject(String message) {
        errors.add(message);
    }

    public void addWarning(String message) { // expect wrong-subject addError
        errors.add(message);
    }

    public boolean isValid() {
        return errors.isEmpty();
    }

    public boolean hasErrors() { // expect opposite-meaning hasNoErrors
        return errors.size() == 0;
    }

    public void checkRequired(String field, String value) {
        if (value == null || value.isBlank()) {
            reject(field + " is required");
        }
    }

    public String validateUsername(String input) { // expect wrong-action uppercaseUsername
        return input.toUpperCase(Locale.ROOT);
    }

    public void setMinLength(int length) { // expect wrong-action resetMinLength
        minLength = 8;
    }

    public void reset() {
        errors.clear();
        warnings.clear();
    }

    public String errorSummary() {
        return String.join("; ", errors);
    }
}
