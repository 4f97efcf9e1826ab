public class HotelSafeKeypad {
    private boolean locked;
    private boolean backlightOn;
    private String code;
    private String room;
    private int attempts;

    public void setCode(String code) { // expect wrong-action resetAttempts
        code = code;
        attempts = 0;
    }

    public void unlock() {
        locked = false;
        backlightOn = true;
    }

    public boolean hasCode() {
        if (code == null) {
            return false;
        }
        return !code.isEmpty();
    }

    public void clearCode() {
        code = null;
    }

    public int remainingAttempts() {
        return 3 - attempts;
    }

    public void turnOffBacklight() { // expect opposite-meaning turnOnBacklight
        backlightOn = true;
    }

    public boolean isLocked() { // expect opposite-meaning isUnlocked
        return !locked;
    }

    public void setRoom(String value) {
        room = value;
    }

    public boolean matchesCode(String entry) { // expect opposite-meaning differsFromCode
        return !entry.equals(code);
    }

    public String getRoom() { // expect wrong-subject getCode
        return code;
    }

    public void lock() { // expect opposite-meaning unlock
        attempts = 0;
        locked = false;
    }

    public boolean hasAttemptsLeft() {
        return attempts < 3;
    }

    public void incrementAttempts() { // expect opposite-meaning decrementAttempts
        attempts -= 1;
    }
}
