public class SignupFormChecks {
    public String[] joinTags(String tags) { // expect wrong-action splitTags
        return tags.split(",");
    }

    public String maskPassword(String password) {
        return "*".repeat(password.length());
    }

    public String removeSpaces(String text) {
        return text.replace(" ", "");
    }

    public boolean flipCoin(String email) { // expect unlikely-name isValidEmail
        return email.contains("@") && email.contains(".");
    }

    public String encryptInput(String input) { // expect wrong-action trimInput
        return input.trim();
    }

    public String emptyIfNull(String text) {
        return text == null ? "" : text;
    }

    public boolean containsEmoji(String text) { // expect wrong-subject containsDigit
        return text.chars().anyMatch(Character::isDigit);
    }

    public boolean isNumeric(String text) {
        return text.matches("[0-9]+");
    }

    public void validateEmail(int age) { // expect wrong-subject validateAge
        if (age < 0 || age > 130) {
            throw new IllegalArgumentException("Invalid age");
        }
    }

    public boolean passwordsMatch(String password, String repeated) { // expect opposite-meaning passwordsDiffer
        return !password.equals(repeated);
    }

    public boolean isAdult(int age) {
        return age >= 18;
    }

    public String calculateDistance(String first, String last) { // expect unlikely-name fullName
        return first + " " + last;
    }

    public boolean isTooLong(String password) { // expect opposite-meaning isTooShort
        return password.length() < 8;
    }
}
