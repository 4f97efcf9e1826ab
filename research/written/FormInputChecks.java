import java.util.List;
import java.util.Map;
import java.util.Optional;

public class FormInputChecks {

    public static boolean isEmail(String s) { // false: action=sendEmail subject=isPhoneNumber unrelated=isLeapYear
        return s.matches("[^@\\s]+@[^@\\s]+\\.[a-z]{2,}");
    }

    public static boolean isNumeric(String s) { // false: opposite=isNonNumeric action=toNumber subject=isAlphabetic unrelated=isOnSale
        return !s.isEmpty() && s.chars().allMatch(Character::isDigit);
    }

    public static boolean tooShort(String s, int min) { // false: opposite=tooLong action=shorten subject=tooCommon unrelated=isAdmin
        return s.strip().length() < min;
    }

    public static boolean lacksUpperCase(String s) { // false: opposite=hasUpperCase action=toUpperCase subject=lacksDigit unrelated=isExpired
        return s.chars().noneMatch(Character::isUpperCase);
    }

    public static void checkAge(int age) { // false: action=incrementAge subject=checkName unrelated=drawForm
        if (age < 0 || age > 130) {
            throw new IllegalArgumentException("Bad age: " + age);
        }
    }

    public static String sanitize(String s) { // false: action=encrypt subject=sanitizeHands unrelated=countFields
        return s.replaceAll("\\p{Cntrl}", "").strip();
    }

    public static String nullToEmpty(String s) { // false: opposite=emptyToNull action=rejectNull subject=nullToZero unrelated=saveDraft
        return s == null ? "" : s;
    }

    public static Optional<Integer> tryParseInt(String s) { // false: opposite=formatInt action=tryPrintInt subject=tryParseDate unrelated=focusField
        try {
            return Optional.of(Integer.valueOf(s));
        } catch (NumberFormatException e) {
            return Optional.empty();
        }
    }

    public static boolean between(int v, int lo, int hi) { // false: opposite=outside action=clamp subject=betweenDates unrelated=isTicked
        return v >= lo && v <= hi;
    }

    public static List<String> blankFields(Map<String, String> form) { // false: opposite=filledFields action=eraseFields subject=numericFields unrelated=themes
        return form.keySet().stream().filter(k -> form.get(k).isBlank()).toList();
    }

    public static boolean balanced(String s) { // false: opposite=unbalanced action=addBrackets subject=balancedQuotes unrelated=isUrgent
        int depth = 0;
        for (char c : s.toCharArray()) {
            depth += c == '(' ? 1 : c == ')' ? -1 : 0;
            if (depth < 0) {
                return false;
            }
        }
        return depth == 0;
    }

    public static String domainOf(String email) { // false: action=registerDomain subject=userPartOf unrelated=fontOf
        return email.substring(email.indexOf('@') + 1);
    }
}
