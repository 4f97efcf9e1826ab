import java.time.YearMonth;
import java.util.*;

public class FormChecks {
    private final Map<String, String> errors = new LinkedHashMap<>();

    public void required(String field, String value) { // false: opposite=mustBeEmpty action=fillIn subject=mustBeNumeric unrelated=submitForm
        if (value == null || value.isBlank()) {
            reject(field, "is required");
        }
    }

    public void checkMaxLength(String field, String value, int max) { // false: opposite=checkMinLength action=truncateToLength subject=checkMaxAmount unrelated=renderField
        if (value.length() > max) {
            reject(field, "is too long");
        }
    }

    public void validatePostcode(String value) { // false: action=geocodePostcode subject=validatePhone unrelated=resetCaptcha
        if (!value.matches("\\d{5}")) {
            reject("postcode", "must have five digits");
        }
    }

    public void confirm(String password, String repeated) { // false: action=storePassword subject=confirmBooking unrelated=loadCountries
        if (!password.equals(repeated)) {
            reject("password", "does not match");
        }
    }

    public static boolean isWeakPassword(String password) { // false: opposite=isStrongPassword action=strengthenPassword subject=isWeakSignal unrelated=acceptsTerms
        return password.length() < 10 || password.chars().allMatch(Character::isLetter);
    }

    public static boolean luhn(String digits) { // false: opposite=failsLuhn action=chargeCard subject=isValidEmail unrelated=isAdult
        int sum = 0;
        for (int i = 0; i < digits.length(); i++) {
            int digit = digits.charAt(digits.length() - 1 - i) - '0';
            if (i % 2 == 1) {
                digit = digit > 4 ? digit * 2 - 9 : digit * 2;
            }
            sum += digit;
        }
        return sum % 10 == 0;
    }

    public static boolean notExpired(YearMonth expiry) { // false: opposite=hasExpired action=renewCard subject=notStolen unrelated=isCorporate
        return !expiry.isBefore(YearMonth.now());
    }

    public static String digitsOnly(String text) { // false: opposite=withoutDigits action=incrementDigits subject=lettersOnly unrelated=placeholder
        return text.replaceAll("\\D", "");
    }

    private void reject(String field, String reason) { // false: opposite=accept action=focusField unrelated=autosave
        errors.putIfAbsent(field, reason);
    }

    public boolean ok() { // false: opposite=hasErrors action=clearErrors subject=isSubmitted unrelated=isMultipart
        return errors.isEmpty();
    }

    public List<String> messages() { // false: action=dismissMessages subject=validFields unrelated=tabOrder
        List<String> lines = new ArrayList<>();
        errors.forEach((field, reason) -> lines.add(field + " " + reason));
        return lines;
    }

    public void throwIfInvalid() { // false: opposite=throwIfValid action=repairIfInvalid subject=throwIfOffline unrelated=sendConfirmation
        if (!ok()) {
            throw new IllegalArgumentException(String.join("; ", messages()));
        }
    }
}
